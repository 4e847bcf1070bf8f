import type { UseQueryResult } from '@tanstack/react-query';
import { useOperation } from '@/components/data/use-operation';
import type { Overview } from '@/lib/overview/operations';

const SOURCES = ['tasks', 'decisions', 'spend', 'presence', 'agents', 'squads', 'visits'];

/** With a `limit`, its lists of tasks are that long. */
export function useOverview(limit?: number): UseQueryResult<Overview> {
  return useOperation('GET /api/overview', { limit }, { live: SOURCES, keepPrevious: true });
}
