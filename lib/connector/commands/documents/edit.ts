import { asAgent } from '../../server';
import { chosenAgent, givenText, wordAt, type Command } from '../command';
import { documentLine } from './document-line';

export const editDocument: Command = {
  usage: '<id> --replaces <version> [--file <path>]',
  summary: "Replace a document's text, unless a teammate has saved since that version.",
  flags: { replaces: 'string', file: 'string' },
  async run(invocation) {
    const id = wordAt(invocation, 0, "a document's id");
    const version = Number(invocation.flag('replaces'));
    if (!version) throw new Error('Give the number of the version that you read, with --replaces.');
    const body = await givenText(invocation, 'the new text');
    const call = asAgent(chosenAgent(invocation));
    console.log(
      `Saved ${documentLine(await call('PATCH /api/documents/:id', { id, version, body }))}`,
    );
  },
};
