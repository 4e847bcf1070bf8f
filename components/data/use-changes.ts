import { useEffect, useEffectEvent } from 'react';
import type { Changes } from './changes';
import { useSquadStore } from './squad-store';

/** Hears each change in the squad. Null means that some may have been missed: read everything again. */
export function useChanges(callback: (changes: Changes | null) => void): void {
  const { listeners } = useSquadStore();
  const onChanges = useEffectEvent(callback);
  useEffect(() => {
    const listener = (changes: Changes | null): void => onChanges(changes);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [listeners]);
}
