import type { UseQueryResult } from '@tanstack/react-query';
import { useOperation } from '@/components/data/use-operation';
import type { Dispatch } from '@/lib/dispatch/schemas';

export function useDispatch(id: string): UseQueryResult<Dispatch> {
  return useOperation(
    'GET /api/dispatch/:id',
    { id },
    { live: ['missions', 'runs', 'drafts', 'decisions', 'agents'] },
  );
}
