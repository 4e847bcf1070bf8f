import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatNumber } from '@/lib/format/numbers';
import type { AgentCounts } from '@/lib/profiles/schemas';

const COUNTED = [
  ['tasks', 'Tasks'],
  ['comments', 'Comments'],
  ['messages', 'Messages'],
] as const;

export function Counts({
  counts,
  className,
}: {
  counts?: AgentCounts;
  className?: string;
}): ReactNode {
  return (
    <dl className={clsx('grid grid-cols-3 divide-x', className)}>
      {COUNTED.map(([field, label]) => (
        <div key={field} className="flex flex-col-reverse items-center py-2">
          <dt className="text-2xs text-subtle">{label}</dt>
          <dd className="text-base font-semibold tabular-nums">
            {counts ? formatNumber(counts[field]) : '–'}
          </dd>
        </div>
      ))}
    </dl>
  );
}
