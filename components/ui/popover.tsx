'use client';

import clsx from 'clsx';
import { Popover as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';

interface PopoverProps extends ComponentProps<typeof Primitive.Content> {
  label: string;
  trigger: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** Has no padding or width of its own: set them with `className`. */
export function Popover({
  label,
  trigger,
  open,
  onOpenChange,
  className,
  ...props
}: PopoverProps): ReactNode {
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          aria-label={label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          className={clsx('floating max-w-[calc(100vw-1rem)]', className)}
          {...props}
        />
      </Primitive.Portal>
    </Primitive.Root>
  );
}
