import { useDraggable, useDroppable } from '@dnd-kit/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Skeleton } from '@/components/ui/skeleton';
import type { Column } from '@/lib/board/columns';
import type { TaskCard, TaskStatus } from '@/lib/tasks/schemas';
import { useBoardContext } from './board-context';
import { CardFace } from './card-face';
import { CardLink } from './card-link';
import type { Carry } from './use-carry';

const LOAD_AHEAD = 5;
export const KEYS_HINT_ID = 'board-keys';

export type OnCardKey = (event: KeyboardEvent, card: TaskCard) => void;

const Card = memo(function Card({ card, onKey }: { card: TaskCard; onKey: OnCardKey }): ReactNode {
  const { canEdit } = useBoardContext();
  const { setNodeRef, listeners } = useDraggable({ id: card.id, disabled: !canEdit });
  return (
    <CardLink
      ref={setNodeRef}
      card={card}
      {...listeners}
      onKeyDown={(event) => onKey(event, card)}
      aria-describedby={canEdit ? KEYS_HINT_ID : undefined}
      className="block touch-manipulation rounded-lg select-none [-webkit-touch-callout:none]"
    >
      <CardFace card={card} />
    </CardLink>
  );
});

interface ColumnCardsProps {
  status: TaskStatus;
  column: Column;
  carriedId?: string;
  /** Set while a card is over this column and may be dropped in it. */
  landing?: Carry;
  onKey: OnCardKey;
  children: ReactNode;
}

/** Draws only the cards in view, and reads the next page as the end comes near. */
export function ColumnCards({
  status,
  column,
  carriedId,
  landing,
  onKey,
  children,
}: ColumnCardsProps): ReactNode {
  const { cards, rest, total } = column;
  const { loadMore } = useBoardContext();
  const scroller = useRef<HTMLDivElement>(null);
  const { setNodeRef } = useDroppable({ id: status });
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing memoised reads from it
  const list = useVirtualizer({
    count: cards.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => cards[index]?.id ?? index,
    estimateSize: () => 120,
    initialRect: { width: 200, height: 700 },
    overscan: 2,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();

  const nearEnd = rest !== null && (rows.at(-1)?.index ?? 0) >= cards.length - LOAD_AHEAD;
  useEffect(() => {
    if (nearEnd) loadMore(status);
  }, [nearEnd, rest?.cursor, loadMore, status]);

  const landingRow = landing && cards.findIndex(({ id }) => id === landing.place.after) + 1;
  const followRow = landing?.by === 'keyboard' ? landingRow : undefined;
  useEffect(() => {
    if (followRow === undefined) return;
    scroller.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    list.scrollToIndex(followRow);
  }, [followRow, list]);

  return (
    <div
      ref={scroller}
      data-scroller
      className="relative min-h-0 flex-1 overflow-x-hidden overflow-y-auto px-1 [overflow-anchor:none]"
    >
      <div ref={setNodeRef} className="min-h-full pt-1">
        {landingRow === 0 && <LandingLine className="top-0" />}
        <div style={{ height: list.getTotalSize() }}>
          {/* In normal flow, so that cards never overlap before they have been measured. */}
          <ul style={{ transform: `translateY(${rows[0]?.start ?? 0}px)` }}>
            {rows.map(({ key, index }) => (
              <li
                key={key}
                ref={list.measureElement}
                data-index={index}
                aria-setsize={total}
                aria-posinset={index + 1}
                className="relative pb-1.5"
              >
                <div className={clsx(cards[index]?.id === carriedId && 'opacity-40')}>
                  {cards[index] && <Card card={cards[index]} onKey={onKey} />}
                </div>
                {landingRow === index + 1 && <LandingLine className="bottom-0.5" />}
              </li>
            ))}
          </ul>
        </div>
        {rest && <Skeleton className="mb-1.5 h-20" />}
        {children}
      </div>
    </div>
  );
}

function LandingLine({ className }: { className: string }): ReactNode {
  return <div className={clsx('absolute inset-x-1 h-0.5 rounded-full bg-accent', className)} />;
}
