import type { InputOf, OutputOf } from '@/lib/api/routes';
import { bundle } from './bundle';
import type { Installation } from './installation';
import type { LocalAgent } from './local-agent';
import { asMachine } from './server';

type Request = InputOf<'POST /api/machines/heartbeat'>;
export type Answer = OutputOf<'POST /api/machines/heartbeat'>;
/** What the server says about one agent placed on this machine. */
export type Placement = Answer['agents'][number];

function reportOf(agent: LocalAgent): NonNullable<Request['agents']>[number] {
  // Taken before the files are read, so that a slow report cannot outrank a newer one.
  const observed_at = new Date().toISOString();
  const saved = agent.run.read();
  const live = saved?.outcome ? undefined : saved;
  const noted = agent.sessionActivity.read();
  const session = noted && noted.until > Date.now() ? noted : undefined;
  return {
    handle: agent.handle,
    status: live ? 'working' : (session?.status ?? 'idle'),
    current: live?.title ?? session?.current,
    observed_at,
    soul_hash: agent.soul.read()?.hash,
    run_id: live?.run_id,
  };
}

/** Checks in for the given agents. The answer covers everyone placed on the machine. */
export function sendHeartbeat(
  installation: Installation,
  agents: LocalAgent[],
  { signal, ...hold }: { wait?: number; since?: string; signal?: AbortSignal } = {},
): Promise<Answer> {
  return asMachine(installation)(
    'POST /api/machines/heartbeat',
    { ...hold, version: bundle.version, agents: agents.map(reportOf) },
    { signal },
  );
}

export function placementOf(agent: LocalAgent, answer: Answer): Placement | undefined {
  return answer.agents.find(({ handle }) => handle === agent.handle);
}
