import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { toneClasses, type Tone } from './tone';

export function Badge({
  tone = 'neutral',
  className,
  ...props
}: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1 rounded-sm px-1.5 text-xs font-medium whitespace-nowrap tabular-nums [&>.lucide]:size-3',
        toneClasses[tone],
        className,
      )}
      {...props}
    />
  );
}
