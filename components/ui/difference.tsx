import clsx from 'clsx';
import { diffLines } from 'diff';
import { useMemo, type ReactNode } from 'react';

const CONTEXT_LINES = 3;

function folded(unchanged: string): ReactNode {
  const lines = unchanged.replace(/\n$/, '').split('\n');
  const hidden = lines.length - 2 * CONTEXT_LINES;
  if (hidden < CONTEXT_LINES) return unchanged;
  return (
    <>
      {lines.slice(0, CONTEXT_LINES).join('\n')}
      <span className="my-1 block font-sans text-subtle italic">{hidden} unchanged lines</span>
      {lines.slice(-CONTEXT_LINES).join('\n')}
    </>
  );
}

export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const parts = useMemo(
    () =>
      // Two long texts with little in common are shown whole, so that the page does not hang.
      diffLines(before, after, {
        ignoreNewlineAtEof: true,
        stripTrailingCr: true,
        timeout: 500,
      }) ?? [
        { value: before, added: false, removed: true },
        { value: after, added: true, removed: false },
      ],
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
          <span className="wrap-anywhere whitespace-pre-wrap">
            {added || removed ? value : folded(value)}
          </span>
        </div>
      ))}
    </div>
  );
}
