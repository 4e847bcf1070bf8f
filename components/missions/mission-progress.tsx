import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { StepSummary } from '@/lib/missions/schemas';
import type { TaskStatus } from '@/lib/tasks/schemas';

const FILLS: Partial<Record<TaskStatus, string>> = {
  in_progress: 'bg-accent',
  blocked: 'bg-warning',
  review: 'bg-review',
  done: 'bg-success',
  failed: 'bg-danger',
};

/** A segment for each step, in the colour of its status. */
export function MissionProgress({ steps }: { steps: StepSummary[] }): ReactNode {
  if (steps.length === 0) return null;
  const done = steps.filter(({ status }) => status === 'done').length;
  return (
    <span className="flex shrink-0 items-center gap-2 text-xs text-muted tabular-nums">
      <span aria-hidden className="flex h-1.5 w-24 gap-px overflow-hidden rounded-full">
        {steps.map(({ index, status }) => (
          <span
            key={index}
            className={clsx('flex-1', (status && FILLS[status]) ?? 'bg-line-strong')}
          />
        ))}
      </span>
      {done} of {steps.length}
      <span className="sr-only"> steps done</span>
    </span>
  );
}
