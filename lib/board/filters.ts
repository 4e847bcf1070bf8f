import type { InputOf } from '@/lib/api/routes';
import { PRIORITY_ORDER } from './statuses';

export type Filters = InputOf<'GET /api/task-counts'>;

export const FILTER_PARAMS = ['q', 'assignee', 'priority', 'label', 'due', 'archived'] as const;
export const DUE_FILTERS = { overdue: 'Before today', week: 'Within a week' };

const DAY_MS = 86_400_000;

/** The calendar date in a time zone, as YYYY-MM-DD. */
export function dateIn(timeZone: string, now: number): string {
  return new Date(now).toLocaleDateString('en-CA', { timeZone });
}

function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The filters that a board's URL names. */
export function filtersOf(params: Pick<URLSearchParams, 'get'>, today: string): Filters {
  const read = (name: (typeof FILTER_PARAMS)[number]): string | undefined =>
    params.get(name)?.trim().toLowerCase() || undefined;
  const filters: Filters = {
    q: read('q'),
    assignee: read('assignee'),
    priority: PRIORITY_ORDER.find((priority) => priority === read('priority')),
    label: read('label'),
    due_before:
      read('due') === 'overdue' ? today : read('due') === 'week' ? daysAfter(today, 8) : undefined,
    archived: read('archived') ? true : undefined,
  };
  return Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== undefined));
}
