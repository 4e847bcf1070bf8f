import type { Memory } from '@/lib/memory/schemas';
import { asAgent } from '../../server';
import { chosenAgent, givenText, type Command } from '../command';
import { memoryLine } from './memory-line';

export const addMemory: Command = {
  usage: '[--kind lesson|strategy|insight|preference] [--confidence <0 to 1>] [--file <path>]',
  summary: 'Keep one thing for your later runs.',
  flags: { kind: 'string', confidence: 'string', file: 'string' },
  async run(invocation) {
    const confidence = invocation.flag('confidence');
    const memory = await asAgent(chosenAgent(invocation))('POST /api/memories', {
      text: await givenText(invocation, 'what to remember'),
      kind: invocation.flag('kind') as Memory['kind'] | undefined,
      confidence: confidence ? Number(confidence) : undefined,
    });
    console.log(`${memory.times > 1 ? 'Merged into' : 'Kept'} ${memoryLine(memory)}`);
  },
};
