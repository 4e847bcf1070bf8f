import { asAgent } from '../../server';
import { chosenAgent, wordAt, type Command } from '../command';
import { section } from '../section';
import { documentLine } from './document-line';

export const readDocument: Command = {
  usage: '<id> [--raw]',
  summary: 'Show a document. With --raw, its text alone, to save and edit.',
  flags: { raw: 'boolean' },
  async run(invocation) {
    const id = wordAt(invocation, 0, "a document's id");
    const document = await asAgent(chosenAgent(invocation))('GET /api/documents/:id', { id });
    if (invocation.has('raw')) console.log(document.body);
    else console.log(documentLine(document) + section('Text', document.body));
  },
};
