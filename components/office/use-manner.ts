import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Manner } from '@/lib/office/crowd';

const KEY = 'mc-office-manner';
const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

function subscribe(listener: () => void): () => void {
  const query = reducedMotion();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** This browser's choices. Motion follows the system's setting until someone chooses. */
export function useManner(): [Manner, (change: Partial<Manner>) => void] {
  const [chosen, setChosen] = useState((): Partial<Manner> =>
    JSON.parse(localStorage.getItem(KEY) ?? '{}'),
  );
  const still = useSyncExternalStore(subscribe, () => reducedMotion().matches);
  function choose(change: Partial<Manner>): void {
    localStorage.setItem(KEY, JSON.stringify({ ...chosen, ...change }));
    setChosen({ ...chosen, ...change });
  }
  return [useMemo(() => ({ strict: false, still, ...chosen }), [still, chosen]), choose];
}
