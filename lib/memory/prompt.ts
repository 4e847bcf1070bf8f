import { quote } from '@/lib/runs/quote';
import type { Memory } from './schemas';

/** What `app.memories_for_prompt` gives, most relevant first. */
export type Recalled = Pick<Memory, 'kind' | 'text' | 'confidence' | 'source'> & { about: string };

export const MEMORY_ROOM = 2000;

const HEADING = '## From your memory\nNotes from earlier work. Use those that apply.';
const ORIGINS: Record<Memory['source'], string> = {
  agent: 'your own note',
  person: 'from a person',
  review: 'from a review',
  conversation: 'from a conversation',
};

/** Takes each memory whole or not at all, within a fixed size. */
export function memorySection(memories: Recalled[]): string {
  let section = HEADING;
  for (const { kind, text, confidence, source, about } of memories) {
    const label = `${kind}, ${ORIGINS[source]}${about && ` on "${about}"`}, confidence ${confidence.toFixed(2)}`;
    const entry = `\n${quote(`(${label}) ${text}`, MEMORY_ROOM, 'GET /api/memories')}`;
    if (section.length + entry.length <= MEMORY_ROOM) section += entry;
  }
  return section === HEADING ? '' : section;
}
