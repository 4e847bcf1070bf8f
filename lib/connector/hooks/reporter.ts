import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError } from '../describe-error';
import { sendHeartbeat } from '../heartbeat';
import { withLock } from '../lock';
import { asAgent, isPermanent } from '../server';
import type { HookFiles } from './hook-files';
import { hasEvents, takeEvents } from './spool';
import { Tracker } from './tracker';

const ROUND_MS = 300;
const RETRY_MS = 3000;
const LINGER_MS = 10 * 60_000;
const patience = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(5000) });

/** Tells the server what has changed. A failure leaves it for the next call. */
async function send(
  { installation }: HookFiles,
  tracker: Tracker,
  told: Map<string, string | undefined>,
): Promise<void> {
  const unsent = tracker.unsent();
  const agents = installation.agents().filter((it) => unsent.some((s) => s.agent === it.handle));
  for (const agent of agents) {
    const activity = tracker.activityOf(agent.handle);
    if (activity) agent.sessionActivity.write(activity);
    else agent.sessionActivity.remove();
  }
  for (const tracked of unsent) {
    const agent = agents.find(({ handle }) => handle === tracked.agent);
    try {
      if (!agent) throw new Error(`@${tracked.agent} has left this machine.`);
      const report = { ...tracked.report, observed_at: new Date(tracked.at).toISOString() };
      await asAgent(agent)('POST /api/sessions', report, patience());
      const caption = agent.sessionActivity.read()?.current;
      if (!told.has(agent.handle) || told.get(agent.handle) !== caption) {
        await sendHeartbeat(installation, [agent], patience());
        told.set(agent.handle, caption);
      }
    } catch (error) {
      if (agent && !isPermanent(error)) throw error;
      installation.log(`A session's report was dropped: ${describeError(error)}`);
    }
    tracker.save({ ...tracked, sent: true });
  }
}

async function report(files: HookFiles, carryOn: () => boolean): Promise<void> {
  const tracker = new Tracker(files);
  const told = new Map<string, string | undefined>();
  const complaints = new Set<string>();
  const complain = (error: unknown): void => {
    const text = describeError(error);
    if (!complaints.has(text)) files.installation.log(`Hooks: ${text}`);
    complaints.add(text);
  };
  let heardAt = Date.now();
  let failedAt = 0;
  while (carryOn() && Date.now() < heardAt + LINGER_MS) {
    for (const event of takeEvents(files)) {
      heardAt = Date.now();
      await tracker.record(event).catch(complain);
    }
    if (Date.now() > failedAt + RETRY_MS && tracker.unsent().length > 0) {
      await send(files, tracker, told).catch((error) => {
        failedAt = Date.now();
        complain(error);
      });
    }
    await sleep(ROUND_MS);
  }
}

/** Turns spooled events into reports, and ends when the sessions have been quiet for a while. */
export async function runReporter(files: HookFiles): Promise<void> {
  const isWanted = (): boolean => existsSync(files.bindings.path);
  let reported = true;
  // An event left just before the lock was released started no reporter of its own.
  while (reported && isWanted() && hasEvents(files)) {
    reported = await withLock(files.reporterLock, 0, (lost) =>
      report(files, () => !lost.aborted && isWanted()),
    );
  }
}
