import { asAgent } from '../../server';
import { chosenAgent, type Command } from '../command';
import { documentLine } from '../documents/document-line';
import { section } from '../section';
import { chosenTask, taskLine } from './task-line';

export const read: Command = {
  usage: '<task>',
  summary: 'Show a task with its result and whole thread.',
  async run(invocation) {
    const call = asAgent(chosenAgent(invocation));
    const id = chosenTask(invocation);
    const task = await call('GET /api/tasks/:id', { id });
    console.log(taskLine(task));
    if (task.description) console.log(section('Description', task.description));
    if (task.result) console.log(section('Result', task.result));
    const { documents } = await call('GET /api/documents', { task: id });
    if (documents.length) console.log(section('Documents', documents.map(documentLine).join('\n')));
    let cursor: string | undefined;
    do {
      const page = await call('GET /api/tasks/:id/comments', { id, cursor });
      for (const { author, created_at, body } of page.comments) {
        console.log(section(`${author ? `@${author}` : 'Mission Control'} at ${created_at}`, body));
      }
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  },
};
