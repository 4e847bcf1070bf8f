import type { ReactNode } from 'react';
import { ProviderList } from '@/components/providers/provider-list';
import type { KeyHolder } from '@/components/providers/routes';
import { Button } from '@/components/ui/button';
import { Dialog, DialogClose, DialogFooter } from '@/components/ui/dialog';

const DESCRIPTIONS: Record<KeyHolder, string> = {
  account:
    'They are yours alone, and pay for designing. You can give a squad a copy as you create it.',
  squad: 'The designer and the squad’s hosted agents share these.',
};

export function KeysDialog({
  holder,
  hasKeys,
  onClose,
}: {
  holder: KeyHolder;
  hasKeys: boolean;
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title="Model keys" description={DESCRIPTIONS[holder]}>
      <ProviderList holder={holder} />
      {hasKeys && (
        <DialogFooter>
          <DialogClose>
            <Button>Done</Button>
          </DialogClose>
        </DialogFooter>
      )}
    </Dialog>
  );
}
