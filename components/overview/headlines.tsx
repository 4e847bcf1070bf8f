import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useAgents } from '@/components/data/use-teammates';
import { standingOf } from '@/lib/agents/standing';
import { formatCount, formatNumber } from '@/lib/format/numbers';
import type { Overview } from '@/lib/overview/operations';

/** The four numbers that answer "how are we doing?". Colour marks those that are not 0. */
export function Headlines({ overview }: { overview: Overview }): ReactNode {
  const { decisions, yours, stuck, finished, last_visit } = overview;
  const agents = useAgents().data ?? [];
  const working = agents.filter((agent) => standingOf(agent) === 'working').length;
  const figures = [
    ['Needs you', decisions.total + yours.total, 'to decide or do', 'text-warning'],
    ['Working', working, `of ${formatCount(agents.length, 'agent')}`, 'text-accent'],
    ['Stuck', stuck.total, 'held, failed or late', 'text-danger'],
    ['Finished', finished.total, last_visit ? 'since your last visit' : 'so far', 'text-success'],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line shadow-card sm:grid-cols-4">
      {figures.map(([label, value, note, color]) => (
        <div key={label} className="bg-raised px-4 py-3">
          <dt className="font-medium text-muted">{label}</dt>
          <dd className="flex flex-wrap items-baseline gap-x-2">
            <span
              className={clsx('text-2xl font-semibold tabular-nums', value ? color : 'text-subtle')}
            >
              {formatNumber(value)}
            </span>
            <span className="text-xs text-subtle">{note}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
