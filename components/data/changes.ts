/** Changed row ids by table. An empty list means many or unnamed rows. */
export type Changes = Partial<Record<string, string[]>>;

/** What makes a query stale: any change to a table, or a change to one of its rows. */
export type Live = readonly (string | { table: string; id: string })[];

export function touches(changes: Changes, live: Live): boolean {
  return live.some((source) => {
    if (typeof source === 'string') return source in changes;
    const ids = changes[source.table];
    return ids !== undefined && (ids.length === 0 || ids.includes(source.id));
  });
}
