import { asAgent } from '../../server';
import { chosenAgent, type Command } from '../command';
import { documentLine } from './document-line';

export const listDocuments: Command = {
  usage: '[--task <task>] [--search <words>]',
  summary: "List the squad's documents.",
  flags: { task: 'string', search: 'string', cursor: 'string' },
  async run(invocation) {
    const { flag } = invocation;
    const page = await asAgent(chosenAgent(invocation))('GET /api/documents', {
      task: flag('task'),
      q: flag('search'),
      cursor: flag('cursor'),
    });
    console.log(page.documents.map(documentLine).join('\n') || 'No documents match.');
    if (page.next_cursor) console.log(`For more, add --cursor ${page.next_cursor}`);
  },
};
