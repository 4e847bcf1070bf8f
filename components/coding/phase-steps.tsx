import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ChangeSet } from '@/lib/coding/schemas';

const REACHED: Record<ChangeSet['phase'], number> = {
  planning: 0,
  stopped: 0,
  working: 1,
  review: 2,
  shelving: 3,
  applying: 3,
  applied: 4,
  shelved: 4,
};

export function PhaseSteps({ changes }: { changes: ChangeSet }): ReactNode {
  const { phase, worktrees, mission } = changes;
  const quiet = worktrees.filter(({ busy }) => !busy).length;
  const steps = [
    'Plan',
    phase === 'working' && mission ? `${quiet} of ${worktrees.length} quiet` : 'Work',
    'Review',
    phase.startsWith('shelv') ? 'Shelve' : 'Apply',
  ];
  const reached = REACHED[phase];
  return (
    <ol aria-label="Phases" className="flex gap-1.5">
      {steps.map(
        (label, index) =>
          (mission || index > 0) && (
            <li
              key={index}
              aria-current={index === reached ? 'step' : undefined}
              className={clsx(
                'flex-1 text-xs whitespace-nowrap',
                index === reached ? 'font-medium' : 'text-muted',
              )}
            >
              <span
                className={clsx(
                  'mb-1.5 block h-1 rounded-full',
                  index < reached
                    ? 'bg-success'
                    : index === reached && phase !== 'stopped'
                      ? 'bg-accent'
                      : 'bg-selected',
                )}
              />
              {label}
            </li>
          ),
      )}
    </ol>
  );
}
