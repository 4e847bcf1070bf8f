import { useSyncExternalStore } from 'react';

export type Overlay = 'palette' | 'shortcuts' | 'new-task' | null;

const listeners = new Set<() => void>();
let current: Overlay = null;

export function showOverlay(overlay: Overlay): void {
  current = overlay;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Which of the dialogs that open over any page is showing. */
export function useOverlay(): Overlay {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => null,
  );
}
