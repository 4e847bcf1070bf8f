import type { UseQueryResult } from '@tanstack/react-query';
import { useOperation } from '@/components/data/use-operation';
import type { Profile } from '@/lib/profiles/schemas';

export function useProfile(handle: string): UseQueryResult<Profile> {
  return useOperation(
    'GET /api/agents/:handle/profile',
    { handle },
    { live: ['tasks', 'comments', 'runs', 'decisions', { table: 'presence', id: handle }] },
  );
}
