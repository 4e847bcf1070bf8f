import type { ReactNode } from 'react';
import { Button } from './button';

interface PagedQuery {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

export function LoadMore({ query }: { query: PagedQuery }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button
      className="self-center"
      loading={query.isFetchingNextPage}
      onClick={() => query.fetchNextPage()}
    >
      Show more
    </Button>
  );
}
