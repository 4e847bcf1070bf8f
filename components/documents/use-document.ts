import type { UseQueryResult } from '@tanstack/react-query';
import { useOperation } from '@/components/data/use-operation';
import { LIMITS } from '@/lib/api/limits';
import type { SquadDocument } from '@/lib/documents/schemas';

/** As much of a document as a page can show: its latest version, or the one named. */
export function useDocument(id: string, version?: number): UseQueryResult<SquadDocument> {
  return useOperation(
    'GET /api/documents/:id',
    { id, version, max_characters: LIMITS.text },
    { live: version ? [] : [{ table: 'documents', id }] },
  );
}
