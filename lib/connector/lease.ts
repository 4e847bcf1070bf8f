import { setTimeout as sleep } from 'node:timers/promises';
import type { LocalAgent } from './local-agent';
import { describeError } from './describe-error';
import type { Usage } from './runtimes/runtime';
import { asAgent, isPermanent } from './server';

export const LEASE_SECONDS = 120;
const RENEW_MS = 10_000;
/** The turn is stopped this long before its lease ends, so that it is gone when another starts. */
const MARGIN_MS = 30_000;
/** What a model that has ended its own run gets for its last words. */
const FAREWELL_MS = 60_000;

/**
 * Renews a run's lease until `ended` fires, and then resolves with nothing.
 * Resolves earlier, with the reason, when the turn must stop.
 */
export async function holdLease(
  agent: LocalAgent,
  runId: string,
  usageSoFar: () => Usage | undefined,
  ended: AbortSignal,
): Promise<string | undefined> {
  const pause = (ms: number) => sleep(ms, true, { signal: ended }).catch(() => false);
  let renewedAt = Date.now();
  let triedAt = renewedAt;

  while (await pause(250)) {
    if (agent.leaving.read()) return 'The agent was removed from its machine.';
    const hinted = agent.stopHint.read() === runId;
    if (!hinted && Date.now() - triedAt < RENEW_MS) continue;
    agent.stopHint.remove();
    triedAt = Date.now();
    try {
      const { stop, reason } = await asAgent(agent)(
        'POST /api/runs/:id/renew',
        { id: runId, usage: usageSoFar() },
        { signal: AbortSignal.timeout(RENEW_MS) },
      );
      renewedAt = triedAt;
      if (!stop) continue;
      if (agent.endedByModel.read() === runId) await pause(FAREWELL_MS);
      return `The run was stopped: ${reason}`;
    } catch (error) {
      const lapsing = Date.now() - renewedAt > LEASE_SECONDS * 1000 - MARGIN_MS;
      if (lapsing || isPermanent(error)) return `The lease was lost: ${describeError(error)}`;
    }
  }
}
