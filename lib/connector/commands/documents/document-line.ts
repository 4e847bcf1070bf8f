import type { DocumentSummary } from '@/lib/documents/schemas';

export function documentLine({ id, version, editor, task, title }: DocumentSummary): string {
  return `${id} [version ${version} by @${editor}${task ? `, on #${task.number}` : ''}] ${title}`;
}
