'use client';

import clsx from 'clsx';
import { Check, Minus } from 'lucide-react';
import { Checkbox as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

/** Name it with `aria-label`, or put it inside a `<label>`. */
export function Checkbox({
  className,
  ...props
}: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={clsx(
        'grid size-4 shrink-0 place-items-center rounded-sm border border-ink bg-ink text-on-ink disabled:opacity-50 data-[state=unchecked]:border-subtle data-[state=unchecked]:bg-raised',
        className,
      )}
      {...props}
    >
      <Primitive.Indicator>
        {props.checked === 'indeterminate' ? (
          <Minus className="size-3 stroke-3" />
        ) : (
          <Check className="size-3 stroke-3" />
        )}
      </Primitive.Indicator>
    </Primitive.Root>
  );
}
