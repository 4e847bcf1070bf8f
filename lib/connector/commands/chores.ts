import { describeError } from '../describe-error';
import { doChores } from '../git/chores';
import { chosenSquad, type Command } from './command';

export const chores: Command = {
  usage: '',
  summary: 'Apply or shelve the changes that you have reviewed. The listener runs this.',
  async run(invocation) {
    const installation = chosenSquad(invocation);
    await doChores(installation).catch((error) => {
      installation.log(describeError(error));
      throw error;
    });
  },
};
