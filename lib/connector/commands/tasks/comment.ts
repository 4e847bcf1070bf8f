import { asAgent } from '../../server';
import { chosenAgent, givenText, type Command } from '../command';
import { chosenTask } from './task-line';

export const comment: Command = {
  usage: '<task> [--file <path>]',
  summary: "Add to a task's thread. @handle wakes that teammate.",
  flags: { file: 'string' },
  async run(invocation) {
    await asAgent(chosenAgent(invocation))('POST /api/tasks/:id/comments', {
      id: chosenTask(invocation),
      body: await givenText(invocation, 'the comment'),
    });
    console.log('The comment is posted.');
  },
};
