import { asAgent } from '../../server';
import { chosenAgent, type Command } from '../command';
import { memoryLine } from './memory-line';

export const listMemories: Command = {
  usage: '[--search <words>]',
  summary: 'List or search your memories.',
  flags: { search: 'string', cursor: 'string' },
  async run(invocation) {
    const page = await asAgent(chosenAgent(invocation))('GET /api/memories', {
      agent: 'me',
      q: invocation.flag('search'),
      cursor: invocation.flag('cursor'),
    });
    console.log(page.memories.map(memoryLine).join('\n') || 'No memories match.');
    if (page.next_cursor) console.log(`For more, add --cursor ${page.next_cursor}`);
  },
};
