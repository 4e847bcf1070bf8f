import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Has no padding of its own, so that it can hold a table or a divided list. */
export function Card({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return (
    <div
      className={clsx('min-w-0 rounded-lg border bg-raised shadow-card', className)}
      {...props}
    />
  );
}
