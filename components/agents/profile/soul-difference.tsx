import clsx from 'clsx';
import { diffLines } from 'diff';
import { useMemo, type ReactNode } from 'react';

export function SoulDifference({ before, after }: { before: string; after: string }): ReactNode {
  const parts = useMemo(
    () => diffLines(before, after, { ignoreNewlineAtEof: true }),
    [before, after],
  );
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label="Differences"
      className="max-h-[55dvh] overflow-y-auto rounded-lg border bg-sunken py-2 font-mono text-xs/5"
    >
      {parts.map(({ value, added, removed }, index) => (
        <div
          key={index}
          className={clsx(
            'flex gap-2 px-3',
            added && 'bg-success-soft text-success',
            removed && 'bg-danger-soft text-danger',
          )}
        >
          <span className="w-2 shrink-0 select-none">{added ? '+' : removed && '−'}</span>
          <span className="wrap-anywhere whitespace-pre-wrap">{value}</span>
        </div>
      ))}
    </div>
  );
}
