import clsx from 'clsx';
import type { ReactNode } from 'react';
import { MARKS } from '@/lib/office/art/marks';
import type { Occupant } from '@/lib/office/occupant';
import { PixelImage } from './pixel-image';

export function Status({ occupant: { mark, state, status } }: { occupant: Occupant }): ReactNode {
  return (
    <span className="flex items-center gap-1.5 whitespace-nowrap">
      {mark ? (
        <PixelImage picture={MARKS[mark]} />
      ) : (
        <span
          className={clsx(
            'mx-1 size-2 rounded-xs',
            state === 'working' ? 'bg-success' : 'border border-subtle',
          )}
        />
      )}
      {status}
    </span>
  );
}
