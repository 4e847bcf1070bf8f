import { runListener } from '../listener';
import { chosenSquad, type Command } from './command';

export const listen: Command = {
  usage: '',
  summary: 'Hold one request open, so that work starts at once. OpenClaw keeps this running.',
  run: (invocation) => runListener(chosenSquad(invocation)),
};
