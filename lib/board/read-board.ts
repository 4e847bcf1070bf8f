import { LIMITS } from '@/lib/api/limits';
import type { InputOf, OutputOf } from '@/lib/api/routes';
import type { TaskStatus } from '@/lib/tasks/schemas';
import { EMPTY_COLUMN, withPage, type Column, type Columns } from './columns';
import type { Filters } from './filters';
import { byStatus, COLUMNS } from './statuses';

const FIRST_PAGE = 20;

/** Calls an operation: over HTTP in the browser, directly on the server. */
export type Read = <Name extends 'GET /api/tasks' | 'GET /api/task-counts'>(
  route: Name,
  input: InputOf<Name>,
) => Promise<OutputOf<Name>>;

/** Reads on until the column has `wanted` cards, or all of them. */
export async function readColumn(
  read: Read,
  query: Filters & { status: TaskStatus },
  wanted: number,
  from: Column = EMPTY_COLUMN,
): Promise<Column> {
  const limit = Math.min(LIMITS.pageSize, wanted - from.cards.length);
  const cursor = from.rest?.cursor;
  const column = withPage(
    from,
    await read('GET /api/tasks', { ...query, sort: 'position', limit, cursor }),
  );
  return column.rest && column.cards.length < wanted
    ? readColumn(read, query, wanted, column)
    : column;
}

/** Reads every column, as far down as `shown` reaches, so that nobody loses their place. */
export async function readBoard(read: Read, filters: Filters, shown?: Columns): Promise<Columns> {
  const totals = await read('GET /api/task-counts', filters);
  const columns = byStatus(() => EMPTY_COLUMN);
  await Promise.all(
    COLUMNS.filter((status) => totals[status] > 0).map(async (status) => {
      const wanted = Math.max(FIRST_PAGE, shown?.[status].cards.length ?? 0);
      columns[status] = await readColumn(read, { ...filters, status }, wanted);
    }),
  );
  return columns;
}
