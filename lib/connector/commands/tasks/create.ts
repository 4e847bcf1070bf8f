import type { InputOf } from '@/lib/api/routes';
import { asAgent } from '../../server';
import { chosenAgent, givenText, titleAndRest, type Command } from '../command';
import { taskLine } from './task-line';

export const create: Command = {
  usage: '[--assignee <handle>] [--priority <level>] [--reviewer <handle>] [--file <path>]',
  summary: 'Create a task. The first line of the text is its title, the rest its description.',
  flags: { assignee: 'string', priority: 'string', reviewer: 'string', file: 'string' },
  async run(invocation) {
    const { flag } = invocation;
    const [title, description] = titleAndRest(
      await givenText(invocation, 'the title and description'),
    );
    const task = await asAgent(chosenAgent(invocation))('POST /api/tasks', {
      title,
      description,
      assignee: flag('assignee'),
      reviewer: flag('reviewer'),
      priority: flag('priority') as InputOf<'POST /api/tasks'>['priority'],
    });
    console.log(`Created ${taskLine(task)}`);
  },
};
