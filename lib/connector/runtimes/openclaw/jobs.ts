import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Installation } from '../../installation';
import { skillFolder } from '../../skills';
import type { Member } from '../runtime';
import { agentId, askOpenClaw, runOpenClaw } from './cli';

interface Job {
  id: string;
  declarationKey?: string;
  enabled: boolean;
  schedule: { expr?: string; command?: string[] };
  payload: { argv?: string[] };
  state: { streamStatus?: string };
}

interface WantedJob {
  key: string;
  label: string;
  flags: string[];
  isMetBy: (job: Job) => boolean;
}

export async function listJobs(): Promise<Job[]> {
  return (await askOpenClaw<{ jobs: Job[] }>(['cron', 'list', '--all'])).jobs;
}

function keyPrefix({ key }: Installation): string {
  return `mission-control:${key}:`;
}

/** A command job: OpenClaw runs the program, and no model. */
function checkInJob({ agent }: Member, schedule: string): WantedJob {
  const argv = ['node', join(skillFolder(agent, 'mission-control-heartbeat'), 'check-in.mjs')];
  return {
    key: `${keyPrefix(agent.installation)}check-in:${agent.handle}`,
    label: `@${agent.handle}'s check-in`,
    flags: [
      `--agent=${agentId(agent)}`,
      `--cron=${schedule}`,
      '--exact',
      `--command-argv=${JSON.stringify(argv)}`,
      '--timeout-seconds=60',
    ],
    isMetBy: (job) => job.schedule.expr === schedule && isDeepStrictEqual(job.payload.argv, argv),
  };
}

/** A stream job whose pattern never matches: the gateway keeps the listener alive, for nothing. */
function listenerJob(installation: Installation): WantedJob {
  const argv = ['node', installation.program, 'listen', '--squad', installation.key];
  return {
    key: `${keyPrefix(installation)}listener`,
    label: 'The listener',
    flags: [
      `--stream-command=${JSON.stringify(argv)}`,
      '--stream-mode=match',
      '--stream-match=^NEVER$',
      '--session=isolated',
      '--message=This job only keeps the Mission Control listener running. Reply NO_REPLY.',
    ],
    isMetBy: ({ schedule, state }) =>
      isDeepStrictEqual(schedule.command, argv) && state.streamStatus !== 'error',
  };
}

/** Compares the squad's jobs with what they should be. A disabled or parked job is replaced. */
export async function jobChanges(
  installation: Installation,
  members: Member[],
): Promise<{ missing: WantedJob[]; stale: Job[] }> {
  const wanted = members.flatMap((member) =>
    member.profile.schedule ? checkInJob(member, member.profile.schedule) : [],
  );
  if (installation.machine.listener) wanted.push(listenerJob(installation));
  const ours = (await listJobs()).filter((job) =>
    job.declarationKey?.startsWith(keyPrefix(installation)),
  );
  const meets = (job: Job, { key, isMetBy }: WantedJob) =>
    job.declarationKey === key && job.enabled && isMetBy(job);
  return {
    missing: wanted.filter((want) => !ours.some((job) => meets(job, want))),
    stale: ours.filter((job) => !wanted.some((want) => meets(job, want))),
  };
}

export async function removeJob({ id }: Job): Promise<void> {
  await runOpenClaw(['cron', 'rm', id]);
}

export async function addJob({ key, flags }: WantedJob): Promise<void> {
  const identity = [`--name=${key}`, `--declaration-key=${key}`];
  await askOpenClaw(['cron', 'add', ...identity, '--no-deliver', ...flags]);
}
