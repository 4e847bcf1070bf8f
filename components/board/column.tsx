import clsx from 'clsx';
import { Ban, ChevronsRightLeft } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { StatusIcon } from '@/components/tasks/marks';
import { refusalOf, type Carried } from '@/lib/board/carrying';
import type { Column as Cards } from '@/lib/board/columns';
import { STATUS_LABELS } from '@/lib/board/statuses';
import { formatNumber } from '@/lib/format/numbers';
import type { TaskStatus } from '@/lib/tasks/schemas';
import { useBoardContext } from './board-context';
import { ColumnCards, type OnCardKey } from './column-cards';
import { QuickAdd } from './quick-add';
import type { Carry } from './use-carry';

const PURPOSES: Record<TaskStatus, string> = {
  inbox: 'Tasks with no owner yet',
  assigned: 'Give a task to an agent, and it starts by itself',
  in_progress: 'Nothing is running',
  blocked: 'No open questions',
  review: 'Nothing to review',
  done: 'Results land here',
  failed: 'Nothing has failed',
  cancelled: 'Nothing was cancelled',
};

interface ColumnProps {
  status: TaskStatus;
  column: Cards;
  isFiltered: boolean;
  carried?: Carried;
  /** Set while the carried card is over this column. */
  over?: Carry;
  onKey: OnCardKey;
}

export const Column = memo(function Column({
  status,
  column,
  isFiltered,
  carried,
  over,
  onKey,
}: ColumnProps): ReactNode {
  const { canEdit } = useBoardContext();
  const [choice, setFolded] = useState<boolean>();
  const label = STATUS_LABELS[status];
  const isRare = status === 'blocked' || status === 'failed' || status === 'cancelled';
  const isPutAway = status === 'cancelled' && !isFiltered;
  const folded = choice ?? (isPutAway || (isRare && column.total === 0));
  const refusal = carried && refusalOf(carried, status);
  const count = (
    <span data-count className="font-normal text-subtle tabular-nums">
      {formatNumber(column.total)}
    </span>
  );

  return (
    <section
      aria-label={label}
      data-status={status}
      className={clsx(
        'group/column relative flex shrink-0 snap-center flex-col rounded-xl transition-colors max-md:w-[82vw]',
        folded ? 'md:w-9' : 'md:max-w-80 md:min-w-35 md:flex-1 md:basis-0',
        over && !refusal ? 'bg-accent-soft' : 'bg-sunken',
      )}
    >
      {folded && (
        <button
          type="button"
          aria-expanded={false}
          onClick={() => setFolded(false)}
          className={clsx(
            'flex flex-1 items-center gap-2 rounded-xl pt-2.5 text-xs font-medium text-muted [writing-mode:vertical-lr] hover:bg-hover max-md:hidden',
            refusal && 'opacity-40',
          )}
        >
          {refusal ? <Ban className="size-3.5" /> : <StatusIcon status={status} />}
          {label} {count}
        </button>
      )}
      <div className={clsx('flex min-h-0 flex-1 flex-col', folded && 'md:hidden')}>
        <div className="relative flex h-9 shrink-0 items-center gap-1.5 px-2.5 text-xs font-medium">
          <StatusIcon status={status} />
          <h2 className="truncate">{label}</h2>
          {count}
          <button
            type="button"
            aria-label={`Fold ${label}`}
            onClick={() => setFolded(true)}
            className="absolute right-1 grid size-6 place-items-center rounded-md bg-sunken text-subtle opacity-0 group-hover/column:opacity-100 hover:text-ink focus-visible:opacity-100 max-md:hidden"
          >
            <ChevronsRightLeft className="size-3.5" />
          </button>
        </div>
        {status === 'inbox' && canEdit && <QuickAdd />}
        <ColumnCards
          status={status}
          column={column}
          carriedId={carried?.id}
          landing={refusal ? undefined : over}
          onKey={onKey}
        >
          {column.total === 0 && (
            <p className="px-2 py-4 text-center text-xs text-balance text-subtle">
              {isFiltered ? 'No matches' : PURPOSES[status]}
            </p>
          )}
        </ColumnCards>
        {refusal && (
          <div className="absolute inset-0 top-9 animate-fade rounded-b-xl bg-sunken/75 px-2 pt-16">
            <p className="flex flex-col items-center gap-2 rounded-lg border border-dashed border-line-strong bg-sunken px-2 py-4 text-center text-xs text-balance text-muted">
              <Ban />
              {refusal}
            </p>
          </div>
        )}
      </div>
    </section>
  );
});
