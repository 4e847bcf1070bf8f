import { useCallback } from 'react';
import { useSquadStore } from '@/components/data/squad-store';
import { toast } from '@/components/ui/toast';
import { call } from '@/lib/api/client';
import type { BoardStore } from '@/lib/board/board-store';
import { formatCount } from '@/lib/format/numbers';
import type { BoardContextValue } from './board-context';

/** Edits cards at once on screen. A refusal puts them back and says why. */
export function useCardEdits(store: BoardStore): BoardContextValue['edit'] {
  const { squadId: squad } = useSquadStore();
  return useCallback<BoardContextValue['edit']>(
    function editCards(cards, edit) {
      const [first] = cards;
      if (!first) return;
      const ids = cards.map(({ id }) => id);
      const subject = cards.length === 1 ? `#${first.number}` : formatCount(cards.length, 'task');
      const saving =
        cards.length === 1
          ? call('PATCH /api/tasks/:id', { ...edit, id: first.id }, { squad })
          : call('PATCH /api/tasks', { ...edit, ids }, { squad });
      store.showEarly(ids, edit, saving);
      saving.then(
        () => {
          if (!edit.archived) return;
          const onClick = (): void => editCards(cards, { archived: false });
          toast(`Archived ${subject}`, { action: { label: 'Undo', onClick }, duration: 10_000 });
        },
        (error: Error) =>
          toast.error(`Could not change ${subject}`, { description: error.message }),
      );
    },
    [store, squad],
  );
}
