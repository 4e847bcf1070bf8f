import {
  useMutation,
  type InfiniteData,
  type QueryClient,
  type UseMutationResult,
} from '@tanstack/react-query';
import { toast } from '@/components/ui/toast';
import { call } from '@/lib/api/client';
import type { InputOf, OutputOf, Route } from '@/lib/api/routes';
import { useSquadStore } from './squad-store';

/** Rewrites every cached answer of a route; for a paged list, each page in turn. */
export type UpdateCache = <R extends Route>(
  route: R,
  rewrite: (answer: OutputOf<R>, input: InputOf<R>, pageIndex: number) => OutputOf<R>,
) => void;

interface ActionOptions<R extends Route> {
  /** Shows the change before the server agrees. A refusal rolls it back. */
  optimistic?: (input: InputOf<R>, update: UpdateCache) => void;
  /** The tables that the action changes. Without it, every query on screen is refetched. */
  changes?: readonly string[];
  onSuccess?: (answer: OutputOf<R>, input: InputOf<R>, update: UpdateCache) => void;
  /** For a form that shows `error` itself, in place of the toast. */
  quiet?: boolean;
}

function cacheUpdater(client: QueryClient, undo: (() => void)[] = []): UpdateCache {
  return <R extends Route>(
    route: R,
    rewrite: (answer: OutputOf<R>, input: InputOf<R>, pageIndex: number) => OutputOf<R>,
  ) => {
    for (const [queryKey, before] of client.getQueriesData({ queryKey: [route] })) {
      if (before === undefined) continue;
      const input = queryKey[1] as InputOf<R>;
      const paged = before as InfiniteData<OutputOf<R>>;
      const after =
        queryKey[2] === 'pages'
          ? { ...paged, pages: paged.pages.map((page, index) => rewrite(page, input, index)) }
          : rewrite(before as OutputOf<R>, input, 0);
      void client.cancelQueries({ queryKey, exact: true });
      client.setQueryData<unknown>(queryKey, after);
      undo.unshift(() => client.setQueryData(queryKey, before));
    }
  };
}

/** A write: `action.mutate(input)`. A refusal shows the server's reason in a toast. */
export function useAction<R extends Route>(
  route: R,
  { optimistic, changes, onSuccess, quiet }: ActionOptions<R> = {},
): UseMutationResult<OutputOf<R>, Error, InputOf<R>> {
  const { squadId: squad, client, refresh } = useSquadStore();
  return useMutation({
    mutationFn: (input: InputOf<R>) => call(route, input, { squad }),
    meta: { optimistic: optimistic !== undefined },
    onMutate(input) {
      const undo: (() => void)[] = [];
      optimistic?.(input, cacheUpdater(client, undo));
      return undo;
    },
    onSuccess: (answer, input) => onSuccess?.(answer, input, cacheUpdater(client)),
    onError(error, _input, undo) {
      undo?.forEach((restore) => restore());
      if (!quiet) toast.error(error.message);
    },
    // The writer sees their own change even while the socket is down.
    onSettled: () =>
      refresh(changes ? Object.fromEntries(changes.map((table) => [table, []])) : null),
  });
}
