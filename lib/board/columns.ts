import type { InputOf, OutputOf } from '@/lib/api/routes';
import type { TaskCard, TaskStatus } from '@/lib/tasks/schemas';
import { byStatus, COLUMNS } from './statuses';

export type Column = {
  /** The top of the column, with no gaps. */
  cards: TaskCard[];
  total: number;
  /** Where the unread rest begins, or null when every card is here. */
  rest: { cursor: string; position: number } | null;
};
export type Columns = Record<TaskStatus, Column>;

/** A place on the board: in a column, after a card or at the top. */
export type Place = { status: TaskStatus; after: string | null };
export type Edit = Omit<InputOf<'PATCH /api/tasks'>, 'ids'> & { place_after?: string | null };

export const EMPTY_COLUMN: Column = { cards: [], total: 0, rest: null };

const inOrder = (a: TaskCard, b: TaskCard): number =>
  a.position - b.position || a.number - b.number;

export function findCard(
  columns: Columns,
  matches: (card: TaskCard) => boolean,
): TaskCard | undefined {
  return COLUMNS.flatMap((status) => columns[status].cards).find(matches);
}

export function withPage(column: Column, page: OutputOf<'GET /api/tasks'>): Column {
  const arriving = new Set(page.tasks.map(({ id }) => id));
  const last = page.tasks.at(-1);
  return {
    cards: [...column.cards.filter(({ id }) => !arriving.has(id)), ...page.tasks].sort(inOrder),
    total: page.total,
    rest: page.next_cursor && last ? { cursor: page.next_cursor, position: last.position } : null,
  };
}

/** Replaces the cards named by `ids` with those in `found`; the others have left the board. */
export function withChanged(
  columns: Columns,
  ids: readonly string[],
  found: readonly TaskCard[],
  totals: Record<TaskStatus, number>,
): Columns {
  const changed = new Set(ids);
  return byStatus((status) => {
    const column = columns[status];
    const kept = column.cards.filter(({ id }) => !changed.has(id));
    // A card in the unread rest arrives with its page. Shown now, it would be out of order.
    const arriving = found.filter(
      (card) => card.status === status && card.position <= (column.rest?.position ?? Infinity),
    );
    const untouched = kept.length === column.cards.length && arriving.length === 0;
    if (untouched && column.total === totals[status]) return column;
    return { ...column, cards: [...kept, ...arriving].sort(inOrder), total: totals[status] };
  });
}

function edited(card: TaskCard, edit: Edit): TaskCard {
  const labels = new Set([...(edit.labels ?? card.labels), ...(edit.add_labels ?? [])]);
  return {
    ...card,
    status: edit.status ?? card.status,
    priority: edit.priority ?? card.priority,
    assignee: edit.assignee === undefined ? card.assignee : edit.assignee,
    labels: [...labels].filter((label) => !edit.remove_labels?.includes(label)),
  };
}

/** The board as it should look once the server has accepted an edit. */
export function withEdit(columns: Columns, ids: readonly string[], edit: Edit): Columns {
  const chosen = new Set(ids);
  const before = COLUMNS.flatMap((status) =>
    columns[status].cards.filter(({ id }) => chosen.has(id)),
  );
  const stays = (card: TaskCard): boolean =>
    (edit.archived ?? card.archived) === card.archived &&
    (edit.status ?? card.status) === card.status &&
    edit.place_after === undefined;
  const moving = before.filter(
    (card) => !stays(card) && (edit.archived ?? card.archived) === card.archived,
  );

  return byStatus((status) => {
    const column = columns[status];
    const arriving = moving
      .map((card) => edited(card, edit))
      .filter((card) => card.status === status);
    if (arriving.length === 0 && !before.some((card) => card.status === status)) return column;
    const kept = column.cards.flatMap((card) => {
      if (!chosen.has(card.id)) return [card];
      return stays(card) ? [edited(card, edit)] : [];
    });
    const index = kept.findIndex(({ id }) => id === edit.place_after) + 1;
    const cards = kept.toSpliced(index, 0, ...arriving);
    return { ...column, cards, total: column.total + cards.length - column.cards.length };
  });
}
