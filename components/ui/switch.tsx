'use client';

import clsx from 'clsx';
import { Switch as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field';

export function Switch({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={clsx(
        'h-5 w-8 shrink-0 rounded-full bg-line-strong p-0.5 transition-colors disabled:opacity-50 data-[state=checked]:bg-ink',
        className,
      )}
      {...useFieldControl()}
      {...props}
    >
      <Primitive.Thumb className="block size-4 rounded-full bg-white shadow-card transition-transform data-[state=checked]:translate-x-3 data-[state=checked]:bg-on-ink" />
    </Primitive.Root>
  );
}
