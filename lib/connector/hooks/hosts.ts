import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { trustProblems } from './codex-trust';
import type { Binding, HookFiles } from './hook-files';
import type { Host } from './host';
import { openclawHost } from './openclaw-host';
import type { Provider } from './payload';
import { handlerFor, readSettings, withHandlers, writeSettings } from './settings-file';

const SHARED_EVENTS = [
  ...['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'PermissionRequest'],
  ...['SubagentStart', 'SubagentStop', 'Stop', 'SessionEnd'],
];

function settingsHost(
  provider: Provider,
  path: () => string,
  ownEvents: string[],
  obstacles: (files: HookFiles, binding: Binding) => Promise<string[]>,
): Host {
  const installed = ({ script }: HookFiles, binding: Binding) => {
    const events = [...SHARED_EVENTS, ...ownEvents];
    const handlers = events.map((event) => [event, handlerFor(script, provider, event)]);
    return withHandlers(readSettings(binding.path), script, Object.fromEntries(handlers));
  };
  return {
    path: () => resolve(path()),
    install: async (files, binding) => writeSettings(binding.path, installed(files, binding)),
    async remove({ script }, { path }) {
      if (existsSync(path)) writeSettings(path, withHandlers(readSettings(path), script, {}));
    },
    async diagnose(files, binding) {
      return isDeepStrictEqual(installed(files, binding), readSettings(binding.path))
        ? obstacles(files, binding)
        : [`Hooks are missing from ${binding.path}. Install them again.`];
    },
  };
}

export const hosts: Record<Provider, Host> = {
  codex: settingsHost(
    'codex',
    () => join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'hooks.json'),
    ['PostModelRequest', 'Interrupt'],
    ({ script }, { path }) => trustProblems(path, script),
  ),
  'claude-code': settingsHost(
    'claude-code',
    () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
    ['PostToolUseFailure', 'Notification', 'StopFailure'],
    async (_files, { path }) =>
      readSettings(path).disableAllHooks ? [`disableAllHooks is set in ${path}.`] : [],
  ),
  openclaw: openclawHost,
};
