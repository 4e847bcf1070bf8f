import { doNextRun } from './api.ts';
import { sql } from './product.ts';

/** Runs SQL inside the squad, as the clock does. */
export function asSystem(squad, work) {
  return sql.begin(async (transaction) => {
    await transaction`select app.enter('system', '', ${squad.id}, '', true)`;
    const result = await work(transaction);
    await transaction`select app.leave('{}')`;
    return result;
  });
}

/** Checks every agent in, so that none counts as away. */
export async function arrive(squad, handles = Object.keys(squad.agents)) {
  await Promise.all(handles.map((handle) => squad.agents[handle].post('/api/heartbeat', {})));
  return squad;
}

/** Plays a conversation to its end, and gives its runs. `say` gets the speaker and the turn. */
export async function talkThrough(
  squad,
  id,
  minutes = 'They agreed.',
  say = (agent, turn) => `Point ${turn} from ${agent}.`,
) {
  const runs = [];
  for (;;) {
    const { floor, status, turns_taken } = await squad.owner.get(`/api/conversations/${id}`);
    if (!floor) return runs;
    const words = status === 'live' ? say(floor.agent, turns_taken + 1) : minutes;
    runs.push(
      await doNextRun(squad.agents[floor.agent], words, {
        input_tokens: 900,
        output_tokens: 100,
        cost_usd: 0.002,
      }),
    );
  }
}

/** The writer does a task, and the lead reviews it with this answer. */
export async function reviewed(squad, title, answer) {
  const task = await squad.owner.post('/api/tasks', {
    title,
    assignee: 'writer',
    reviewer: 'lead',
  });
  await doNextRun(squad.agents.writer, 'A draft.');
  await doNextRun(squad.agents.lead, answer);
  return task;
}
