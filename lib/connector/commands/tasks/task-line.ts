import type { OutputOf } from '@/lib/api/routes';
import { wordAt, type Invocation } from '../command';

type Task = OutputOf<'GET /api/tasks'>['tasks'][number];

export function taskLine({ number, status, priority, assignee, title }: Task): string {
  return `#${number} [${status}, ${priority}] ${assignee ? `@${assignee}` : 'unassigned'}: ${title}`;
}

/** The task that the first word names: an id, `12` or `#12`. */
export function chosenTask(invocation: Invocation): string {
  return wordAt(invocation, 0, "a task's number").replace(/^#/, '');
}
