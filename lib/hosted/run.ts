import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@/lib/api/error';
import { LIMITS } from '@/lib/api/limits';
import { callFunction } from '@/lib/db/call';
import { createDocument } from '@/lib/documents/operations';
import { ModelFailure } from '@/lib/models/failure';
import { claimNextRun, completeRun, failRun } from '@/lib/runs/operations';
import type { Claim } from '@/lib/runs/schemas';
import { log } from '@/lib/service/log';
import { onShutdown } from '@/lib/service/shutdown';
import { asAgent, callerFor, inTurn } from './as-agent';
import type { HostedAgent } from './fair-share';
import { LEASE_SECONDS, Progress } from './progress';
import { type Setup, think } from './think';

const DELIVERY_TRIES = 150;

/** A spent budget, a retired agent, a run that has moved on: the squad already knows. */
function ignoreRefusal(error: unknown): null {
  if (error instanceof ApiError && [401, 404, 409].includes(error.status)) return null;
  throw error;
}

/** An answer has been paid for, so it outwaits a database that is restarting. */
async function deliver(report: () => Promise<unknown>): Promise<unknown> {
  for (let tries = 1; ; tries++) {
    try {
      return await report().catch(ignoreRefusal);
    } catch (error) {
      if ((error as ApiError).status !== 503 || tries === DELIVERY_TRIES) throw error;
      await sleep(2000);
    }
  }
}

function callRule(agent: HostedAgent, name: `app.${string}`, input: object, writes: boolean) {
  const caller = { ...callerFor(agent), allow: ['agent'] as const, writes };
  return inTurn(() => callFunction(name, input, caller));
}

async function readSetup(agent: HostedAgent, id: string): Promise<Setup> {
  return JSON.parse(await callRule(agent, 'app.hosted_setup', { id }, false));
}

async function fitOnCard(agent: HostedAgent, claim: Claim, result: string): Promise<string> {
  if (result.length <= LIMITS.text) return result;
  const whole = { title: claim.title, body: result, task: claim.task_id };
  const { id } = await asAgent(agent, createDocument, whole);
  return `${result.slice(0, LIMITS.text - 200)}\n\n[Cut here. The whole is in document ${id}.]`;
}

function describeFailure(error: unknown): {
  error: string;
  permanent?: boolean;
  retry_after?: number;
} {
  if (error instanceof ModelFailure) {
    const permanent = !error.retryable && error.code !== 'stopped';
    const where = error.code === 'wrong_key' ? ' Keys are in Settings › Models.' : '';
    return { error: error.message + where, permanent, retry_after: error.retryAfterSeconds };
  }
  log.error({ message: (error as Error).message }, 'A hosted run failed');
  return { error: 'The server failed while it ran this agent.' };
}

/** Claims and carries out the agent's next work, of any kind. False when there was none. */
export async function doNextRun(agent: HostedAgent, liveRuns: () => number): Promise<boolean> {
  const lease = { lease_seconds: LEASE_SECONDS };
  const claim = await asAgent(agent, claimNextRun, lease).catch(ignoreRefusal);
  if (!claim) return false;

  const id = claim.run_id;
  const progress = new Progress(agent, id, liveRuns);
  let handingBack = false;
  const forget = onShutdown(() => {
    handingBack = true;
    progress.end();
  });
  try {
    const answer = await think(agent, claim, await readSetup(agent, id), progress);
    if (handingBack) progress.signal.throwIfAborted();
    const result = await fitOnCard(agent, claim, answer);
    await deliver(() => asAgent(agent, completeRun, { id, result, usage: progress.usage }));
  } catch (error) {
    if (handingBack) {
      await callRule(agent, 'app.hand_back_run', { id, usage: progress.usage }, true);
      return true;
    }
    const failure = progress.signal.aborted
      ? { error: 'The server lost touch with its database during the run.' }
      : describeFailure(error);
    await deliver(() => asAgent(agent, failRun, { id, ...failure, usage: progress.usage }));
  } finally {
    forget();
    progress.end();
  }
  return true;
}
