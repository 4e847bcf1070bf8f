import { asAgent } from '../../server';
import { chosenAgent, givenText, type Command } from '../command';
import { endOwnRun } from './end-run';

export const block: Command = {
  usage: '[--file <path>]',
  summary: 'Ask a person for help. The task waits for the answer.',
  flags: { file: 'string' },
  async run(invocation) {
    const agent = chosenAgent(invocation);
    const question = await givenText(invocation, 'the question');
    await endOwnRun(agent, ({ run_id: id }) =>
      asAgent(agent)('POST /api/runs/:id/block', { id, question }),
    );
    console.log('A person has been asked. End your turn now: you will be woken with the answer.');
  },
};
