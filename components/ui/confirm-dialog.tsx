'use client';

import type { ReactNode } from 'react';
import { Button } from './button';
import { Dialog, DialogClose, DialogFooter, type DialogProps } from './dialog';

interface ConfirmDialogProps extends Omit<DialogProps, 'children' | 'size'> {
  confirmLabel: string;
  cancelLabel?: string;
  danger?: boolean;
  onConfirm: () => void;
}

export function ConfirmDialog({
  confirmLabel,
  cancelLabel = 'Cancel',
  danger,
  onConfirm,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <Dialog size="sm" {...dialog}>
      <DialogFooter>
        <DialogClose>
          <Button>{cancelLabel}</Button>
        </DialogClose>
        <DialogClose>
          <Button variant={danger ? 'danger' : 'primary'} onClick={() => onConfirm()}>
            {confirmLabel}
          </Button>
        </DialogClose>
      </DialogFooter>
    </Dialog>
  );
}
