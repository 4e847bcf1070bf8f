'use client';

import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useFieldControl } from './field';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      className={clsx('control h-8 pointer-coarse:h-10', className)}
      {...useFieldControl()}
      {...props}
    />
  );
}
