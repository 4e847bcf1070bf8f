import type { Activity } from '@/lib/activity/operations';
import { plainText } from '@/lib/format/plain-text';
import type { Moment } from './replay';

/** Something that happened, as the office acts it out. A ticket with no `from` leaves the queue. */
export type Cue =
  | { kind: 'ticket'; from: string | null; to: string }
  | { kind: 'speech'; speaker: string; text: string };

/** How far the office has got in acting things out. */
export interface Played {
  seq?: number;
  handOffAt?: number;
}

const textOf = (value: unknown): string | null =>
  typeof value === 'string' && value ? value : null;

function cueOf(
  { verb, actor, subject, details }: Activity,
  isAgent: (handle: string) => boolean,
): Cue | null {
  if ((verb === 'task.created' || verb === 'task.assigned') && subject) {
    const giver = textOf(details.from) ?? actor;
    const isHandOff = giver !== null && giver !== subject && isAgent(giver);
    return isHandOff ? null : { kind: 'ticket', from: null, to: subject };
  }
  const text = textOf(details.excerpt);
  return text && actor ? { kind: 'speech', speaker: actor, text: plainText(text) } : null;
}

/** What is new since the last look. The first look only notes where things stand. */
export function catchUp(
  played: Played,
  { occupants, activity, handOffs }: Moment,
): { cues: Cue[]; played: Played } {
  const isAgent = (handle: string): boolean =>
    occupants.some((occupant) => occupant.handle === handle);
  const happened = activity?.filter(({ seq }) => seq > (played.seq ?? Infinity)) ?? [];
  const handed =
    handOffs?.filter(({ at }) => Date.parse(at) > (played.handOffAt ?? Infinity)) ?? [];
  return {
    cues: [
      ...happened.reverse().flatMap((entry) => cueOf(entry, isAgent) ?? []),
      ...handed.reverse().map(({ from, to }): Cue => ({ kind: 'ticket', from, to })),
    ],
    played: {
      seq: activity && (activity[0]?.seq ?? 0),
      handOffAt: handOffs && (handOffs[0] ? Date.parse(handOffs[0].at) : 0),
    },
  };
}
