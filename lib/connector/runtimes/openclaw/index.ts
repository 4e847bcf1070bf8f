import { describeError } from '../../describe-error';
import { installSkills, removeSkills, skillProblems } from '../../skills';
import type { Runtime } from '../runtime';
import { agentChanges, installAgents, readAgentsConfig } from './agents';
import { addJob, jobChanges, listJobs, removeJob } from './jobs';
import { abortTurn, runTurn } from './turn';

export const openclaw: Runtime = {
  runTurn,
  abortTurn,

  async checkReady() {
    await listJobs().catch((error) => {
      throw new Error(
        `${describeError(error)}\nSetup needs OpenClaw with its gateway running: see \`openclaw gateway status\`.`,
      );
    });
  },

  refusesTurns() {
    if (process.env.OPENCLAW_SHELL !== 'exec') return undefined;
    return 'OpenClaw starts no turns from inside a turn. Check-ins run by themselves.';
  },

  async install(installation, members, say) {
    for (const { agent } of members) installSkills(agent);
    const { missing, stale } = await jobChanges(installation, members);
    for (const job of stale) await removeJob(job);
    for (const agent of installation.agents()) {
      const stays = members.some((member) => member.agent.handle === agent.handle);
      if (!stays && agent.adoption.read()) removeSkills(agent);
    }
    await installAgents(installation, members, say);
    if (missing.length > 0) say('Scheduling check-ins…');
    for (const job of missing) {
      await addJob(job).catch((error) => {
        // An owner may have turned stream jobs off, and cron alone is enough.
        if (!job.key.endsWith(`${installation.key}:listener`)) throw error;
        say(`No listener, so work starts at the next check-in. ${describeError(error)}`);
      });
    }
  },

  async diagnose(installation, members) {
    const [config, { missing }] = await Promise.all([
      readAgentsConfig(),
      jobChanges(installation, members),
    ]);
    const problems = [
      ...members.flatMap(({ agent }) => skillProblems(agent)),
      ...[...new Set(agentChanges(installation, members, config).map(({ id }) => id))].map(
        (id) => `OpenClaw's agent ${id} is missing or out of date.`,
      ),
      ...missing.map(({ label }) => `${label} job is missing, disabled or changed in OpenClaw.`),
    ];
    const heartbeat = config.defaults?.heartbeat;
    if (heartbeat && !heartbeat.agentId && !/^0+[a-z]*$/.test(heartbeat.every ?? '')) {
      problems.push(
        'OpenClaw gives every agent a paid heartbeat. Setup leaves that setting to you: `openclaw config set agents.defaults.heartbeat.agentId <your own agent>`.',
      );
    }
    return problems;
  },
};
