import { useEffect, useState, useSyncExternalStore } from 'react';
import { useSquadStore } from '@/components/data/squad-store';
import { useConnection } from '@/components/data/squad-provider';
import { useChanges } from '@/components/data/use-changes';
import { call } from '@/lib/api/client';
import { createBoardStore, type Board, type BoardStore } from '@/lib/board/board-store';
import type { Filters } from '@/lib/board/filters';

/** The board's cards, kept live. `initial` is what the server rendered. */
export function useBoard(initial: Omit<Board, 'error'>, filters: Filters): [Board, BoardStore] {
  const { squadId: squad } = useSquadStore();
  const [store] = useState(() =>
    createBoardStore({ ...initial, error: null }, (route, input) => call(route, input, { squad })),
  );
  // Joining the channel brings a catch-up of its own, but a later visit finds it already joined.
  const [cameLate] = useState(useConnection() === 'live');

  useEffect(() => store.filter(filters), [store, filters]);
  useEffect(() => {
    if (cameLate) store.refresh();
  }, [store, cameLate]);
  useChanges((changes) => {
    if (!changes || changes.tasks) store.refresh(changes?.tasks);
  });

  return [useSyncExternalStore(store.subscribe, store.get, store.get), store];
}
