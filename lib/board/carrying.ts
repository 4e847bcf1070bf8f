import type { TaskCard } from '@/lib/tasks/schemas';
import type { Columns, Place } from './columns';
import { COLUMNS, SET_BY_RUNS, STATUS_LABELS } from './statuses';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export type Carried = TaskCard & { heldByPerson: boolean };

/** Why a card cannot be dropped in a column, if it cannot. */
export function refusalOf(card: Carried, status: Place['status']): string | undefined {
  return status === card.status || card.heldByPerson ? undefined : SET_BY_RUNS[status];
}

export function placeOf(columns: Columns, card: TaskCard): Place {
  const { cards } = columns[card.status];
  const index = cards.findIndex(({ id }) => id === card.id);
  return { status: card.status, after: cards[index - 1]?.id ?? null };
}

function gapsIn(columns: Columns, status: Place['status'], card: TaskCard): (string | null)[] {
  return [null, ...columns[status].cards.map(({ id }) => id).filter((id) => id !== card.id)];
}

/** Where an arrow key takes a carried card, passing over columns that refuse it. */
export function stepFrom(columns: Columns, card: Carried, place: Place, key: string): Place {
  const [across, down] = STEPS[key] ?? [0, 0];
  const open = COLUMNS.filter((status) => !refusalOf(card, status));
  const status = open[open.indexOf(place.status) + across] ?? place.status;
  const gaps = gapsIn(columns, status, card);
  const row = gapsIn(columns, place.status, card).indexOf(place.after) + down;
  return { status, after: gaps[Math.min(row, gaps.length - 1)] ?? null };
}

export function describePlace(columns: Columns, card: Carried, place: Place): string {
  const row = gapsIn(columns, place.status, card).indexOf(place.after) + 1;
  return refusalOf(card, place.status) ?? `${STATUS_LABELS[place.status]}, position ${row}`;
}

/** The card that an arrow key moves the focus to. */
export function neighbourOf(columns: Columns, card: TaskCard, key: string): TaskCard | undefined {
  const [across, down] = STEPS[key] ?? [0, 0];
  const filled = COLUMNS.filter((status) => columns[status].cards.length > 0);
  const status = filled[filled.indexOf(card.status) + across];
  const cards = status ? columns[status].cards : [];
  const row = columns[card.status].cards.findIndex(({ id }) => id === card.id) + down;
  return cards[Math.min(row, cards.length - 1)];
}
