import { runListener } from '../listener';
import { chosenSquad, type Command } from './command';

export const listen: Command = {
  usage: '[--unless-running]',
  summary: 'Hold one request open, so that work starts at once. Setup starts this.',
  flags: { 'unless-running': 'boolean' },
  run: (invocation) =>
    runListener(chosenSquad(invocation), { unlessRunning: invocation.has('unless-running') }),
};
