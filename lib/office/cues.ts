import type { Activity } from '@/lib/activity/operations';

/** Something that happened, as the office acts it out. A ticket with no `from` leaves the queue. */
export type Cue =
  | { kind: 'ticket'; from: string | null; to: string }
  | { kind: 'speech'; speaker: string; text: string };

const textOf = (value: unknown): string | null => (typeof value === 'string' && value ? value : null);

export function cueOf({ verb, actor, subject, details }: Activity): Cue | null {
  if ((verb === 'task.created' || verb === 'task.assigned') && subject) {
    const from = textOf(details.from) ?? actor;
    return { kind: 'ticket', from: from === subject ? null : from, to: subject };
  }
  const text = textOf(details.excerpt);
  return text && actor ? { kind: 'speech', speaker: actor, text } : null;
}
