import { isDeepStrictEqual } from 'node:util';
import { describeError } from './describe-error';
import { sendHeartbeat, type Answer, type Placement } from './heartbeat';
import type { Installation } from './installation';
import type { Profile } from './local-agent';
import { withLock } from './lock';
import { runtimeOf, runtimes } from './runtimes';
import type { Member } from './runtimes/runtime';
import { asAgent } from './server';
import { soulNeedsSync, syncSoul } from './soul';
import { stopWork, workLock } from './worker';

function profileOf({ name, runtime, model, schedule }: Placement): Profile {
  return { name, runtime, model, schedule };
}

function supported(answer: Answer): Placement[] {
  return answer.agents.filter(({ runtime }) => runtimes.has(runtime));
}

/** Whether someone was hired, moved, retired or changed since this machine was last set up. */
export function rosterChanged(installation: Installation, answer: Answer): boolean {
  const here = installation.agents().map((agent) => [agent.handle, agent.profile.read()] as const);
  const wanted = supported(answer).map((it) => [it.handle, profileOf(it)] as const);
  return !isDeepStrictEqual(new Map(here), new Map(wanted));
}

/** Runs a change to the installation, one at a time. */
export async function withSetupLock(
  installation: Installation,
  job: () => Promise<void>,
): Promise<void> {
  const ran = await withLock({ folder: installation.folder, name: 'setup' }, 120, job);
  if (!ran) throw new Error('Another setup is still running here. Try again when it has ended.');
}

/** Makes these the squad's only agents, in every runtime that it uses or has used here. */
export async function installInRuntimes(
  installation: Installation,
  members: Member[],
  say: (line: string) => void,
): Promise<void> {
  const { machine } = installation;
  const used = [...new Set([...machine.runtimes, ...members.map((it) => it.profile.runtime)])];
  installation.machineFile.write({ ...machine, runtimes: used });
  for (const name of used) {
    const own = members.filter(({ profile }) => profile.runtime === name);
    await runtimes.get(name)?.install(installation, own, say);
  }
}

/** A hire for a runtime that this machine lacks must not hold up everyone else. */
async function installable(
  installation: Installation,
  placements: Placement[],
  say: (line: string) => void,
): Promise<Placement[]> {
  // With none in use yet, setup has just checked them all.
  const used = installation.machine.runtimes;
  const lacking = new Set<string>();
  for (const name of new Set(placements.map(({ runtime }) => runtime))) {
    const runtime = runtimes.get(name);
    if (runtime?.joinsUnready || used.length === 0 || used.includes(name)) continue;
    await runtime?.checkReady().catch((error) => {
      lacking.add(name);
      say(`Skipped the "${name}" agents. ${describeError(error)}`);
    });
  }
  return placements.filter(({ runtime }) => !lacking.has(runtime));
}

/**
 * Makes this machine match the server's list of its agents, touching only what differs.
 * Call it under the setup lock.
 */
export async function syncRoster(
  installation: Installation,
  say: (line: string) => void,
): Promise<void> {
  // Nobody is listed, so that nobody shows as online before being verified.
  const answer = await sendHeartbeat(installation, []);
  for (const { handle, runtime } of answer.agents.filter((it) => !runtimes.has(it.runtime))) {
    say(`Skipped @${handle}: this connector cannot run "${runtime}" agents.`);
  }
  const members = (await installable(installation, supported(answer), say)).map((placement) => ({
    agent: installation.agent(placement.handle),
    profile: profileOf(placement),
    placement,
  }));

  const leavers = installation
    .agents()
    .filter(({ handle }) => !members.some(({ agent }) => agent.handle === handle));

  for (const agent of leavers) await stopWork(agent, runtimeOf(agent));
  for (const { agent, placement } of members) {
    agent.leaving.remove();
    if (!soulNeedsSync(agent, placement)) continue;
    // An agent in a turn keeps its SOUL.md until its worker syncs it.
    await withLock(workLock(agent), 0, () => syncSoul(agent, placement));
  }
  await installInRuntimes(installation, members, say);
  for (const agent of leavers) {
    say(`@${agent.handle} has left this machine. Its files stay in ${agent.workspace}`);
    agent.forget();
  }

  for (const { agent, profile } of members) {
    // An agent's own heartbeat marks its notifications as shown, so only a newcomer sends one.
    if (agent.profile.read()) await asAgent(agent)('GET /api/me', {});
    else
      await asAgent(agent)('POST /api/heartbeat', {
        status: 'idle',
        soul_hash: agent.soul.read()?.hash,
      });
    agent.profile.write(profile);
    say(`✓ ${profile.name} (@${agent.handle}) is online`);
  }
}
