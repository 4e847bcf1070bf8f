import type { ReactNode } from 'react';
import { navigation } from '@/components/shell/navigation';
import { Dialog } from '@/components/ui/dialog';
import { Keys } from './keys';

const GROUPS = {
  Anywhere: [
    ['Search and commands', 'Ctrl/⌘ K'],
    ['New task', 'C'],
    ['Send or save', 'Ctrl/⌘ Enter'],
    ['Search the board', '/'],
    ['Close', 'Esc'],
    ['This list', '?'],
  ],
  'Go to': navigation
    .flatMap(({ entries }) => entries)
    .flatMap(({ label, key }) => (key ? [[label, `G ${key.toUpperCase()}`]] : [])),
};

export default function ShortcutList({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" open onOpenChange={onClose}>
      <div className="grid gap-x-8 gap-y-4 sm:grid-cols-[3fr_2fr]">
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <div key={title}>
            <h3 className="mb-1 text-xs font-medium text-subtle">{title}</h3>
            <dl>
              {shortcuts.map(([label, keys = '']) => (
                <div key={label} className="flex h-7 items-center justify-between gap-3">
                  <dt>{label}</dt>
                  <dd>
                    <Keys keys={keys} />
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
