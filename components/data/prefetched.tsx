import { dehydrate, HydrationBoundary, QueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { InputOf } from '@/lib/api/routes';
import { queryKey, type QueryKind } from './query-key';
import { readAsVisitor, type ReadRoute } from './read-as-visitor';

interface Prefetch {
  route: ReadRoute;
  input: InputOf<ReadRoute>;
  kind: QueryKind;
}

/** What `useOperation(route, input)` will ask for. The inputs must be equal. */
export function one<R extends ReadRoute>(route: R, input: InputOf<R>): Prefetch {
  return { route, input, kind: 'one' };
}

/** The first page of `usePagedOperation(route, input)`. */
export function pages<R extends ReadRoute>(route: R, input: InputOf<R>): Prefetch {
  return { route, input, kind: 'pages' };
}

interface PrefetchedProps {
  squad: string;
  queries: Prefetch[];
  children: ReactNode;
}

/** Reads on the server, so that the page arrives filled in. A refused read is left to the browser. */
export async function Prefetched({
  squad,
  queries,
  children,
}: PrefetchedProps): Promise<ReactNode> {
  const client = new QueryClient();
  await Promise.all(
    queries.map(async ({ route, input, kind }) => {
      const { answer } = await readAsVisitor(route, input, squad);
      if (!answer) return;
      const data = kind === 'pages' ? { pages: [answer], pageParams: [null] } : answer;
      // Dated as old, so that it never replaces what the browser has kept up to date.
      client.setQueryData(queryKey(route, input, kind), data, { updatedAt: 1 });
    }),
  );
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
