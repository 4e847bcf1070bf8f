import { useSyncExternalStore } from 'react';

const never = () => () => {};

/** False in the server's HTML, where controls have no handlers yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
