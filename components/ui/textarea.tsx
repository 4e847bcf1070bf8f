'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field';

/** Grows with its text from `rows` lines; cap it with a `max-h-*` class. */
export function Textarea({
  className,
  rows = 3,
  style,
  ...props
}: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 0.875rem)`, ...style }}
      className={clsx('control block field-sizing-content resize-none py-1.5', className)}
      {...useFieldControl()}
      {...props}
    />
  );
}
