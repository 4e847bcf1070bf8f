import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { readText } from '../files';
import { shellWord } from '../shell-word';
import { LONGEST_WAIT_SECONDS } from './host';

interface Handler {
  command?: unknown;
}
interface Group {
  hooks?: Handler[];
}
/** Codex's hooks.json and Claude Code's settings.json have this much in common. */
export interface Settings {
  hooks?: Record<string, Group[]>;
  disableAllHooks?: boolean;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isGroups = (groups: unknown): boolean =>
  Array.isArray(groups) &&
  groups.every((group) => isObject(group) && Array.isArray((group as Group).hooks ?? []));

export function readSettings(path: string): Settings {
  try {
    const settings: Settings = JSON.parse(readText(path)?.trim() || '{}');
    const { hooks = {} } = settings;
    if (isObject(settings) && isObject(hooks) && Object.values(hooks).every(isGroups))
      return settings;
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
  throw new Error(`${path} is not valid JSON settings, so it was left alone. Mend it first.`);
}

/** Keeps the file's mode, and writes through a link to it, as dotfile managers make. */
export function writeSettings(path: string, settings: Settings): void {
  if (isDeepStrictEqual(readSettings(path), settings)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, `${JSON.stringify(settings, null, 2)}\n`);
}

/** `|| true`, because a hook that exits with 2 blocks the tool, as sh does for a missing script. */
export function handlerFor(script: string, provider: string, event: string): Handler & object {
  const command = `sh ${shellWord(script)} ${provider}`;
  const handler =
    event === 'PermissionRequest'
      ? {
          command: `${command} ask || true`,
          timeout: LONGEST_WAIT_SECONDS + 60,
          statusMessage: "Asking in Mission Control's inbox",
        }
      : { command: `${command} || true`, timeout: 3 };
  return Object.assign({ type: 'command' }, handler);
}

export function runsScript(handler: Handler | null, script: string): boolean {
  return String(handler?.command).startsWith(`sh ${shellWord(script)} `);
}

/**
 * The settings with exactly these handlers of ours. Codex trusts a hook by its place in the file,
 * so ours go last, and one that is already right stays where it is.
 */
export function withHandlers(
  { hooks = {}, ...rest }: Settings,
  script: string,
  wanted: Record<string, Handler>,
): Settings {
  const entries = Object.keys({ ...hooks, ...wanted }).flatMap((event) => {
    const [groups, handler] = [hooks[event] ?? [], wanted[event]];
    const ours = groups.flatMap((it) => it.hooks ?? []).filter((it) => runsScript(it, script));
    if (isDeepStrictEqual(ours, handler ? [handler] : [])) return [[event, groups]];
    const kept = groups.flatMap((group) => {
      const others = group.hooks?.filter((it) => !runsScript(it, script));
      if (others?.length === group.hooks?.length) return [group];
      return others?.length ? [{ ...group, hooks: others }] : [];
    });
    const all = handler ? [...kept, { hooks: [handler] }] : kept;
    return all.length > 0 ? [[event, all]] : [];
  });
  return entries.length > 0 ? { ...rest, hooks: Object.fromEntries(entries) } : rest;
}
