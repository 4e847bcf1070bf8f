import clsx from 'clsx';
import type { ReactNode } from 'react';
import { changedPart, type DiffLine } from '@/lib/coding/diff-lines';
import { visible } from '@/lib/format/visible';

const TINTS: Record<string, [row: string, words: string]> = {
  '+': ['bg-success-soft', 'bg-success/25'],
  '-': ['bg-danger-soft', 'bg-danger/25'],
};

const NUMBER = 'w-10 before:content-[attr(data-number)] sm:w-11';

export function LineRow({
  line,
  onComment,
}: {
  line: DiffLine;
  onComment?: () => void;
}): ReactNode {
  const { sign, text } = line;
  if (sign === '@' || sign === '\\') {
    return (
      <p className="truncate px-4 font-mono text-xs/6 text-subtle sm:pl-28">{visible(text)}</p>
    );
  }
  const [row, words] = TINTS[sign] ?? [];
  const [before, changed, after] = changedPart(line);
  const Gutter = onComment ? 'button' : 'span';
  return (
    <div className={clsx('flex font-mono text-xs/6 [font-variant-ligatures:none]', row)}>
      <Gutter
        onClick={onComment}
        aria-label={
          onComment && `Comment on ${line.new ? `line ${line.new}` : `removed line ${line.old}`}`
        }
        className={clsx(
          'flex shrink-0 items-start pr-2 text-right text-muted -outline-offset-2 select-none',
          onComment && 'hover:bg-accent hover:text-on-ink',
        )}
      >
        <span data-number={line.old} className={clsx(NUMBER, line.new && 'max-sm:hidden')} />
        <span data-number={line.new} className={clsx(NUMBER, !line.new && 'max-sm:hidden')} />
      </Gutter>
      <span className="w-4 shrink-0 text-muted select-none">{sign === '-' ? '−' : sign}</span>
      <code className="min-w-0 flex-1 pr-3 wrap-anywhere whitespace-pre-wrap [tab-size:4]">
        {/* A line end that is the same on both sides is no part of the change. */}
        {visible(changed ? before : before.replace(/\r$/, ''))}
        {changed && <mark className={clsx('rounded-xs text-ink', words)}>{visible(changed)}</mark>}
        {visible(after.replace(/\r$/, ''))}
      </code>
    </div>
  );
}
