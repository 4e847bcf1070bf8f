import { saveDraft, useDraft } from '@/components/ui/use-draft';

// The server keeps only a link's hash, so the tab that made the link remembers it.
const keyOf = (squadId: string): string => `setup-link:${squadId}`;

export function saveSetupLink(squadId: string, setupUrl: string): void {
  saveDraft(keyOf(squadId), setupUrl);
}

export function useSavedSetupLink(squadId: string): string | null {
  return useDraft<string>(keyOf(squadId))[0];
}
