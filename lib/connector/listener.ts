import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { dispatch, startDetached } from './dispatch';
import { readText } from './files';
import { sendHeartbeat } from './heartbeat';
import type { Installation } from './installation';
import { withLock, type Lock } from './lock';
import { describeError } from './mask-secrets';
import { isPermanent } from './server';

const HOLD_SECONDS = 50;
const LONGEST_RETRY_SECONDS = 30;

export function listenerLock({ folder }: Installation): Lock {
  return { folder, name: 'listener' };
}

/** Starts commands, one of each at a time. One asked for while it runs is run again after. */
function commandStarter(installation: Installation): (command: string[]) => void {
  const running = new Map<string, { again: boolean }>();
  const failedAt = new Map<string, number>();

  return function start(command) {
    const name = command.join(' ');
    const current = running.get(name);
    if (current) return void (current.again = true);
    const state = { again: false };
    running.set(name, state);
    // A command that keeps failing changes the server's answer, which would start it again at once.
    const rest = Math.max(0, (failedAt.get(name) ?? 0) + 10_000 - Date.now());
    setTimeout(() => {
      startDetached(installation, command).on('close', (code, signal) => {
        running.delete(name);
        if (code !== 0) failedAt.set(name, Date.now());
        // A killed worker leaves a turn behind, for its successor to abort.
        if (state.again || signal) start(command);
      });
    }, rest).unref();
  };
}

async function listen(installation: Installation, carryOn: () => boolean): Promise<void> {
  const start = commandStarter(installation);
  let since: string | undefined;
  let failures = 0;
  while (carryOn()) {
    try {
      const agents = installation.agents();
      const wait = since ? HOLD_SECONDS : 0;
      const answer = await sendHeartbeat(installation, agents, { wait, since });
      dispatch(installation, installation.agents(), answer, start);
      since = answer.cursor;
      failures = 0;
      // Lets a burst of changes settle into one request.
      await sleep(100);
    } catch (error) {
      if (failures++ === 0) installation.log(`The listener is retrying: ${describeError(error)}`);
      since = undefined;
      const seconds = isPermanent(error) ? 60 : Math.min(2 ** failures / 2, LONGEST_RETRY_SECONDS);
      await sleep(seconds * 1000 * (1 + Math.random() / 4));
    }
  }
}

/** Listens until the squad is uninstalled or the connector is replaced by a newer one. */
export async function runListener(installation: Installation): Promise<void> {
  const program = readText(installation.program);
  const isCurrent = () =>
    existsSync(installation.machineFile.path) && readText(installation.program) === program;
  // A second listener waits instead of exiting: OpenClaw parks a job that keeps ending early.
  while (isCurrent()) {
    await withLock(listenerLock(installation), 60, (lost) =>
      listen(installation, () => !lost.aborted && isCurrent()),
    );
  }
}
