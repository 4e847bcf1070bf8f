import type { ReactNode } from 'react';
import { StatusIcon } from '@/components/tasks/marks';
import type { Columns } from '@/lib/board/columns';
import { COLUMNS, STATUS_LABELS } from '@/lib/board/statuses';
import { formatCompact } from '@/lib/format/numbers';

/** On a phone, which has room for one column: every count at a glance, and a way to each. */
export function ColumnStrip({ columns }: { columns: Columns }): ReactNode {
  return (
    <nav aria-label="Columns" className="flex shrink-0 px-2 pt-1 md:hidden">
      {COLUMNS.map((status) => (
        <button
          key={status}
          type="button"
          onClick={() =>
            document
              .querySelector(`[data-status="${status}"]`)
              ?.scrollIntoView({ inline: 'center', block: 'nearest' })
          }
          className="relative flex h-9 flex-auto items-center justify-center gap-1 rounded-md text-xs text-muted tabular-nums active:bg-selected"
        >
          <StatusIcon status={status} />
          <span className="sr-only">{STATUS_LABELS[status]}</span>
          {formatCompact(columns[status].total)}
        </button>
      ))}
    </nav>
  );
}
