import { asAgent } from '../server';
import { chosenAgent, type Command } from './command';

export const routines: Command = {
  usage: '',
  summary: 'List the work that starts by itself, on a schedule or a webhook.',
  async run(invocation) {
    const page = await asAgent(chosenAgent(invocation))('GET /api/routines', { limit: 200 });
    const lines = page.routines.map(
      ({ title, task, description, timezone, enabled, next_runs: [next] }) => {
        const work = task ? `a task${task.assignee ? ` for @${task.assignee}` : ''}` : 'a mission';
        const when = next ? ` in ${timezone}. Next: ${next}` : enabled ? '' : '. Switched off';
        return `${title} (${work}): ${description}${when}`;
      },
    );
    console.log(lines.join('\n') || 'The squad has no routines.');
  },
};
