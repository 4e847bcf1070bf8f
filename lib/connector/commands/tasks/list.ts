import type { InputOf } from '@/lib/api/routes';
import { asAgent } from '../../server';
import { chosenAgent, type Command } from '../command';
import { taskLine } from './task-line';

export const list: Command = {
  usage: '[--mine | --assignee <handle>] [--status <status>] [--search <words>]',
  summary: "List the squad's tasks.",
  flags: {
    mine: 'boolean',
    assignee: 'string',
    status: 'string',
    search: 'string',
    cursor: 'string',
  },
  async run(invocation) {
    const agent = chosenAgent(invocation);
    const { flag, has } = invocation;
    const { tasks, total, next_cursor } = await asAgent(agent)('GET /api/tasks', {
      assignee: has('mine') ? agent.handle : flag('assignee'),
      status: flag('status') as InputOf<'GET /api/tasks'>['status'],
      q: flag('search'),
      cursor: flag('cursor'),
    });
    console.log(tasks.map(taskLine).join('\n') || 'No tasks match.');
    if (next_cursor) console.log(`${total} in all. For more, add --cursor ${next_cursor}`);
  },
};
