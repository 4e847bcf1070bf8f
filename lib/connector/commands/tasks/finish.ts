import { completeRun } from '../../deliver';
import { chosenAgent, givenText, type Command } from '../command';
import { endOwnRun } from './end-run';

export const finish: Command = {
  usage: '[--file <path>]',
  summary: 'Finish the current run, with the text as its result.',
  flags: { file: 'string' },
  async run(invocation) {
    const agent = chosenAgent(invocation);
    const result = await givenText(invocation, 'the result');
    await endOwnRun(agent, (run) => completeRun(agent, run, result));
    console.log('The result is delivered. End your turn now.');
  },
};
