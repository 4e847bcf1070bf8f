'use client';

import clsx from 'clsx';
import { Tabs as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

export const Tabs = Primitive.Root;
export const TabPanel = Primitive.Content;

export function TabList({ className, ...props }: ComponentProps<typeof Primitive.List>): ReactNode {
  return (
    <Primitive.List
      className={clsx(
        'flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]',
        className,
      )}
      {...props}
    />
  );
}

export function Tab({ className, ...props }: ComponentProps<typeof Primitive.Trigger>): ReactNode {
  return (
    <Primitive.Trigger
      className={clsx(
        'flex h-9 shrink-0 items-center gap-1.5 border-b-2 border-transparent font-medium text-muted -outline-offset-2 transition-colors hover:text-ink aria-selected:border-ink aria-selected:text-ink',
        className,
      )}
      {...props}
    />
  );
}
