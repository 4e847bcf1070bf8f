import { spawn, type ChildProcess } from 'node:child_process';
import { placementOf, type Answer } from './heartbeat';
import type { Installation } from './installation';
import type { LocalAgent } from './local-agent';
import { isHeld } from './lock';
import { describeError } from './describe-error';
import { rosterChanged } from './roster';
import { soulNeedsSync } from './soul';
import { workLock } from './worker';

/** Starts a command that outlives its parent, so that no cron time limit can end a turn. */
export function startDetached(installation: Installation, command: string[]): ChildProcess {
  const child = spawn(
    process.execPath,
    [installation.program, ...command, '--squad', installation.key],
    { cwd: installation.folder, detached: true, stdio: 'ignore', windowsHide: true },
  );
  child.on('error', (error) => installation.log(describeError(error))).unref();
  return child;
}

/** Acts on a heartbeat's answer: passes stops on, and starts whichever commands are called for. */
export function dispatch(
  installation: Installation,
  agents: LocalAgent[],
  answer: Answer,
  start: (command: string[]) => void,
): void {
  for (const agent of agents) {
    const placement = placementOf(agent, answer);
    const run = agent.run.read();
    if (run && !run.outcome && run.run_id !== placement?.live_run_id) {
      agent.stopHint.write(run.run_id);
    }
    const abandoned = run && !isHeld(workLock(agent));
    if (placement && (abandoned || placement.has_work || soulNeedsSync(agent, placement))) {
      start(['work', '--agent', agent.handle]);
    }
  }
  if (rosterChanged(installation, answer)) start(['sync']);
}
