import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../bundle';
import { JsonFile, writeText } from '../files';
import { askOpenClaw, runOpenClaw } from '../runtimes/openclaw/cli';
import type { HookFiles } from './hook-files';
import type { Host } from './host';
import type { PluginSettings } from './openclaw-plugin';

const pluginId = ({ installation }: HookFiles): string => `mission-control-${installation.key}`;

/** OpenClaw has no command hooks, so a plugin hands its events to the same script. */
export const openclawHost: Host = {
  path: ({ folder }) => join(folder, 'openclaw-plugin'),

  async install(files, { path }) {
    const id = pluginId(files);
    const write = (name: string, value: object): void =>
      new JsonFile(join(path, name)).write(value);
    const settings: PluginSettings = {
      script: files.script,
      bindings: files.bindings.path,
      agents: join(files.installation.folder, 'agents'),
      prefix: `${files.installation.key}-`,
    };
    write('package.json', {
      name: id,
      version: bundle.version,
      type: 'module',
      openclaw: { extensions: ['./index.js'] },
    });
    write('openclaw.plugin.json', {
      id,
      name: 'Mission Control',
      activation: { onStartup: true },
      configSchema: { type: 'object', additionalProperties: false },
    });
    writeText(join(path, 'plugin.js'), bundle.openclawPlugin);
    writeText(
      join(path, 'index.js'),
      `import { register } from './plugin.js';
export default { id: '${id}', register: (api) => register(api, ${JSON.stringify(settings)}) };
`,
    );
    await runOpenClaw(['plugins', 'install', '--link', path, '--force']);
    // An earlier removal leaves it disabled. Turns' ends and token counts need the access.
    const entry = { enabled: true, hooks: { allowConversationAccess: true } };
    await runOpenClaw(['config', 'set', `plugins.entries.${id}`, JSON.stringify(entry)]);
  },

  async remove(files, { path }) {
    await runOpenClaw(['plugins', 'uninstall', pluginId(files), '--force']);
    rmSync(path, { recursive: true, force: true });
  },

  async diagnose(files) {
    const id = pluginId(files);
    const { entries } = await askOpenClaw<{ entries?: Record<string, { enabled?: boolean }> }>([
      'config',
      'get',
      'plugins',
    ]);
    return entries?.[id]?.enabled ? [] : [`OpenClaw's plugin ${id} is not enabled.`];
  },
};
