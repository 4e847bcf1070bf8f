import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
    seconds: { type: 'string', default: '3' },
  },
});

export const options = {
  names: positionals,
  seed: Number(values.seed),
  /** 1 is the usual size: 1,000 agents and 10,000 tasks. */
  scale: Number(values.scale),
  /** The length of each round of load. */
  seconds: Number(values.seconds),
};
