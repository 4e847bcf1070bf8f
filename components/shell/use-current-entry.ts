import { useSelectedLayoutSegment } from 'next/navigation';
import type { NavigationEntry } from './navigation';

/** Gives an entry's `aria-current`. Call it below the squad's layout. */
export function useCurrentEntry(): (entry: NavigationEntry) => 'page' | undefined {
  const segment = useSelectedLayoutSegment() ?? '';
  return ({ path, covers }) => (path === segment || covers?.includes(segment) ? 'page' : undefined);
}
