import { asAgent } from '../../server';
import { chosenAgent, givenText, titleAndRest, type Command } from '../command';
import { documentLine } from './document-line';

export const writeDocument: Command = {
  usage: '[--task <task>] [--file <path>]',
  summary: 'Save a new Markdown document. The first line of the text is its title.',
  flags: { task: 'string', file: 'string' },
  async run(invocation) {
    const [heading, body] = titleAndRest(await givenText(invocation, 'the title and text'));
    const document = await asAgent(chosenAgent(invocation))('POST /api/documents', {
      title: heading.replace(/^#+\s/, ''),
      body,
      task: invocation.flag('task'),
    });
    console.log(`Saved ${documentLine(document)}`);
  },
};
