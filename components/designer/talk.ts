import type { Designer } from '@/lib/designer/schemas';

export function canTalk({ providers, free_turns }: Designer): boolean {
  return providers.length > 0 || Boolean(free_turns);
}

/** Where a tab keeps unsent words. `send` asks the draft's page to send them as it opens. */
export const wordsKey = (draftId: string): string => `design-words:${draftId}`;
export interface Words {
  text: string;
  send?: boolean;
}

// The server keeps only a link's hash, so the tab that made the link remembers it.
export const linkKey = (draftId: string): string => `design-link:${draftId}`;
