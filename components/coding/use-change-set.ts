import type { UseQueryResult } from '@tanstack/react-query';
import { useOperation } from '@/components/data/use-operation';
import type { ChangeSetDetail } from '@/lib/coding/schemas';

/** A change set's phase follows from all of these. */
export const CHANGE_SET_SUBJECTS = [
  'change_sets',
  'worktrees',
  'missions',
  'tasks',
  'runs',
  'decisions',
];

export function useChangeSet(id: string): UseQueryResult<ChangeSetDetail> {
  return useOperation('GET /api/change-sets/:id', { id }, { live: CHANGE_SET_SUBJECTS });
}
