import type { Route } from '@/lib/api/routes';

export type QueryKind = 'one' | 'pages';

/** Each squad has a cache of its own, so a key need not name the squad. */
export function queryKey(
  route: Route,
  input: object,
  kind: QueryKind = 'one',
): [Route, object, QueryKind] {
  return [route, input, kind];
}
