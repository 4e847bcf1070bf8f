import { rmSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { sendHeartbeat, type Answer, type Placement } from './heartbeat';
import type { Installation } from './installation';
import type { LocalAgent, Profile } from './local-agent';
import { STALE_SECONDS, withLock } from './lock';
import { runtimeOf, runtimes } from './runtimes';
import { asAgent } from './server';
import { soulNeedsSync, syncSoul } from './soul';
import { settleSavedRun, workLock } from './worker';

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

/** Stops an agent's turn and forgets its token and state. Its workspace stays. */
export async function dismiss(agent: LocalAgent): Promise<void> {
  const runtime = runtimeOf(agent);
  const run = agent.run.read();
  if (run && !run.outcome) await runtime.abortTurn(agent, run.session_key);
  const settled = await withLock(workLock(agent), STALE_SECONDS + 30, () =>
    settleSavedRun(agent, runtime),
  );
  if (!settled) throw new Error(`@${agent.handle} is still in a turn. Try again in a minute.`);
  rmSync(agent.folder, { recursive: true, force: true });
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
  const members = supported(answer).map((placement) => ({
    agent: installation.agent(placement.handle),
    profile: profileOf(placement),
    placement,
  }));

  for (const { agent, placement } of members) {
    if (!soulNeedsSync(agent, placement)) continue;
    // An agent in a turn keeps its SOUL.md until its worker syncs it.
    await withLock(workLock(agent), 0, () => syncSoul(agent, placement));
  }
  for (const [name, runtime] of runtimes) {
    const own = members.filter(({ profile }) => profile.runtime === name);
    const wasUsed = installation.agents().some((agent) => runtimeOf(agent) === runtime);
    if (own.length > 0 || wasUsed) await runtime.install(installation, own, say);
  }
  for (const agent of installation.agents()) {
    if (members.some((member) => member.agent.handle === agent.handle)) continue;
    await dismiss(agent);
    say(`@${agent.handle} has left this machine. Its files stay in ${agent.workspace}`);
  }

  for (const { agent, profile } of members) {
    // An agent's own heartbeat marks its notifications as shown, so only a newcomer sends one.
    if (agent.profile.read()) await asAgent(agent)('GET /api/me', {});
    else await asAgent(agent)('POST /api/heartbeat', { status: 'idle' });
    agent.profile.write(profile);
    say(`✓ ${profile.name} (@${agent.handle}) is online`);
  }
}
