'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { IconButton } from './icon-button';

const widths = { sm: 'max-w-sm', md: 'max-w-lg', lg: 'max-w-3xl' };

export interface DialogProps {
  title: string;
  description?: ReactNode;
  /** Give a trigger, or control the dialog with `open` and `onOpenChange`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  size?: keyof typeof widths;
  children: ReactNode;
}

export function Dialog({
  title,
  description,
  trigger,
  size = 'md',
  children,
  ...root
}: DialogProps): ReactNode {
  return (
    <Primitive.Root {...root}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 flex animate-fade items-start justify-center overflow-y-auto bg-scrim px-3 pt-[10dvh] pb-6">
          <Primitive.Content
            className={clsx('floating relative w-full min-w-0 rounded-xl p-5', widths[size])}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <Primitive.Title className="pr-8 text-lg font-semibold wrap-anywhere">
              {title}
            </Primitive.Title>
            {description && (
              <Primitive.Description className="mt-1 text-muted">
                {description}
              </Primitive.Description>
            )}
            <div className="mt-4">{children}</div>
            <Primitive.Close asChild>
              <IconButton label="Close" size="sm" className="absolute top-4 right-4">
                <X />
              </IconButton>
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className="mt-5 flex flex-wrap justify-end gap-2">{children}</div>;
}

/** Makes the button inside it close the dialog or sheet. */
export function DialogClose({ children }: { children: ReactNode }): ReactNode {
  return <Primitive.Close asChild>{children}</Primitive.Close>;
}
