import { endBackoffs } from './api.ts';

export const APPROVE = 'VERDICT: APPROVE';

/** A step that is not reviewed, named after its assignee. */
export const step = (assignee, fields = {}) => ({
  title: `Work of ${assignee}`,
  assignee,
  review: false,
  ...fields,
});

export const startMission = (squad, steps, fields = {}) =>
  squad.owner.post('/api/missions', { title: 'Launch', steps, ...fields });

export async function stepStatuses(squad, number = 1) {
  return (await squad.owner.get(`/api/missions/${number}`)).steps.map(({ status }) => status);
}

/** Fails the agent's next work until its retries are spent. */
export async function failForGood(squad, agent, error = 'The key is wrong.') {
  for (let attempt = 0; attempt < 4; attempt++) {
    await endBackoffs(squad);
    const run = await agent.post('/api/runs/next');
    await agent.post(`/api/runs/${run.run_id}/fail`, { error });
  }
}
