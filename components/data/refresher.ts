import type { Query, QueryClient } from '@tanstack/react-query';
import { touches, type Changes, type Live } from './changes';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { live?: Live };
    mutationMeta: { optimistic?: boolean };
  }
}

// A person has 600 requests a minute. Refetching may take half, and a burst beyond that.
const REQUESTS_PER_SECOND = 5;
const BURST = 60;
const RETRY_MS = 40;

export interface Refresher {
  /** Refetches the queries that `changes` touches, or all of them when it is null. */
  refresh: (changes: Changes | null) => void;
  refreshQuery: (query: Query) => void;
}

function requestsFor({ queryKey, state }: Query): number {
  return queryKey[2] === 'pages'
    ? ((state.data as { pages: unknown[] } | undefined)?.pages.length ?? 1)
    : 1;
}

/** Refetches stale queries at once while the allowance lasts, and in turn after that. */
export function createRefresher(client: QueryClient): Refresher {
  const stale = new Set<Query>();
  let allowance = BURST;
  let countedAt = Date.now();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    allowance = Math.min(
      BURST,
      allowance + ((Date.now() - countedAt) / 1000) * REQUESTS_PER_SECOND,
    );
    countedAt = Date.now();
    // An answer that predates an optimistic change would undo it on screen.
    const held = client.isMutating({ predicate: ({ meta }) => meta?.optimistic === true }) > 0;
    for (const query of held ? [] : stale) {
      // A fetch under way may have read the rows before they changed, so another must follow it.
      if (query.state.fetchStatus !== 'idle') continue;
      if (query.isActive()) {
        if (allowance < 1 || document.hidden) continue;
        allowance -= requestsFor(query);
      }
      stale.delete(query);
      void client.invalidateQueries({ predicate: (each) => each === query });
    }
    if (stale.size > 0) timer = setTimeout(flush, RETRY_MS);
  }

  return {
    refresh(changes) {
      for (const query of client.getQueryCache().getAll()) {
        const watched = query.observers.flatMap(({ options }) => options.meta?.live ?? []);
        // A query that is off screen is only marked, which costs nothing.
        if (!changes || !query.isActive() || touches(changes, watched)) stale.add(query);
      }
      flush();
    },
    refreshQuery(query) {
      stale.add(query);
      clearTimeout(timer);
      timer = setTimeout(flush, RETRY_MS);
    },
  };
}
