// Runs inside OpenClaw's gateway, and speaks to the hook's script as Codex would.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LONGEST_WAIT_SECONDS } from './host';
import type { Payload } from './payload';

export interface PluginSettings {
  script: string;
  bindings: string;
  /** The folder of the squad's agents, and what their ids in OpenClaw start with. */
  agents: string;
  prefix: string;
}

interface Event {
  toolName?: string;
  params?: Record<string, unknown>;
  error?: string;
  success?: boolean;
  model?: string;
  usage?: Partial<Record<'input' | 'output' | 'cacheRead' | 'cacheWrite', number>>;
  childSessionKey?: string;
  targetSessionKey?: string;
}

interface Context {
  sessionKey?: string;
  requesterSessionKey?: string;
  abortSignal?: AbortSignal;
}

interface Api {
  on(name: string, handle: (event: Event, context: Context) => unknown, options?: object): void;
}

/** A sub-agent's own events do not say whose it is. OpenClaw registers a plugin more than once. */
const parents = new Map<string, string>();

export function register(api: Api, { script, bindings, agents, prefix }: PluginSettings): void {
  const rootOf = (key: string): string => (parents.has(key) ? rootOf(parents.get(key) ?? '') : key);

  function handleOf(key = ''): string | undefined {
    const id = rootOf(key).split(':')[1] ?? '';
    const handle = id.slice(prefix.length);
    return id.startsWith(prefix) && existsSync(join(agents, handle)) ? handle : undefined;
  }

  /** Gives what the hook printed. The owner's other agents are never reported. */
  async function hook(key = '', event: Partial<Payload>, ask?: Context): Promise<string> {
    const handle = handleOf(key);
    if (!handle) return '';
    const agent_id = parents.has(key) ? key : undefined;
    const env = { ...process.env, MC_AGENT: handle };
    const args = [script, 'openclaw', ...(ask ? ['ask'] : [])];
    return new Promise((resolve) => {
      execFile('sh', args, { env, signal: ask?.abortSignal }, (_error, stdout) => resolve(stdout))
        .stdin?.on('error', () => {})
        .end(JSON.stringify({ ...event, session_id: rootOf(key), agent_id }));
    });
  }

  const asks = (): boolean =>
    existsSync(bindings) && JSON.parse(readFileSync(bindings, 'utf8')).openclaw?.waitSeconds > 0;

  api.on(
    'before_tool_call',
    async ({ toolName: tool_name, params: tool_input }, context) => {
      const key = context.sessionKey;
      await hook(key, { hook_event_name: 'PreToolUse', tool_name });
      if (tool_name !== 'exec' || !handleOf(key) || !asks()) return undefined;
      const request = { hook_event_name: 'PermissionRequest', tool_name, tool_input };
      const answer = JSON.parse((await hook(key, request, context)) || '{}');
      const { behavior, message } = answer.hookSpecificOutput?.decision ?? {};
      if (behavior === 'allow') return undefined;
      return { block: true, blockReason: message ?? "The machine's owner did not answer." };
    },
    { timeoutMs: (LONGEST_WAIT_SECONDS + 60) * 1000 },
  );
  api.on('after_tool_call', async ({ toolName, params, error }, { sessionKey }) => {
    await hook(sessionKey, {
      hook_event_name: error ? 'PostToolUseFailure' : 'PostToolUse',
      tool_name: toolName,
      tool_input: params,
      cwd: join(agents, '..', 'workspaces', handleOf(sessionKey) ?? ''),
    });
  });
  api.on('llm_input', async ({ model }, { sessionKey }) => {
    await hook(sessionKey, { hook_event_name: 'UserPromptSubmit', model });
  });
  api.on('llm_output', async ({ usage = {} }, { sessionKey }) => {
    const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
    const token_usage = { input_tokens: input + cacheRead + cacheWrite, output_tokens: output };
    await hook(sessionKey, { hook_event_name: 'PostModelRequest', token_usage });
  });
  api.on('agent_end', async ({ success }, { sessionKey }) => {
    const failed = !success && !parents.has(sessionKey ?? '');
    await hook(sessionKey, { hook_event_name: failed ? 'StopFailure' : 'Stop' });
  });
  api.on('subagent_spawned', async ({ childSessionKey }, { requesterSessionKey }) => {
    if (!childSessionKey || !requesterSessionKey || !handleOf(requesterSessionKey)) return;
    parents.set(childSessionKey, requesterSessionKey);
    await hook(childSessionKey, { hook_event_name: 'SubagentStart' });
  });
  api.on('subagent_ended', async ({ targetSessionKey = '' }) => {
    if (parents.has(targetSessionKey))
      await hook(targetSessionKey, { hook_event_name: 'SubagentStop' });
    parents.delete(targetSessionKey);
  });
}
