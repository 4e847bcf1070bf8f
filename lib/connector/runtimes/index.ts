import type { Installation } from '../installation';
import type { LocalAgent } from '../local-agent';
import { acpRuntime } from './acp';
import { claudeCode, codex } from './acp/adapters';
import { openclaw } from './openclaw';
import type { Member, Runtime } from './runtime';

export const runtimes = new Map<string, Runtime>([
  ['openclaw', openclaw],
  ['codex', acpRuntime(codex)],
  ['claude-code', acpRuntime(claudeCode)],
]);

export function runtimeOf(agent: LocalAgent): Runtime {
  const runtime = runtimes.get(agent.profile.read()?.runtime ?? '');
  if (!runtime) throw new Error(`@${agent.handle} is not set up on this machine.`);
  return runtime;
}

/** The agents that are set up here with the given runtime. */
export function membersOf(installation: Installation, runtime: string): Member[] {
  return installation.agents().flatMap((agent) => {
    const profile = agent.profile.read();
    return profile?.runtime === runtime ? { agent, profile } : [];
  });
}
