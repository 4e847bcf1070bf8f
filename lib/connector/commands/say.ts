import { asAgent } from '../server';
import { chosenAgent, givenText, type Command } from './command';

export const say: Command = {
  usage: '[--file <path>]',
  summary: 'Post in the squad channel.',
  flags: { file: 'string' },
  async run(invocation) {
    const body = await givenText(invocation, 'the message');
    await asAgent(chosenAgent(invocation))('POST /api/threads/:id/comments', {
      id: 'channel',
      body,
    });
    console.log('Posted in the squad channel.');
  },
};
