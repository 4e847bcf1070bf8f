import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedOperation } from '@/components/data/use-operation';
import { LoadMore } from '@/components/ui/load-more';
import { RelativeTime } from '@/components/ui/relative-time';

/** What earlier steps handed to this one, to the letter. */
export function Handovers({ taskId: id }: { taskId: string }): ReactNode {
  const query = usePagedOperation(
    'GET /api/tasks/:id/handovers',
    { id, limit: 5 },
    { live: [{ table: 'handovers', id }] },
  );
  const handovers = query.data?.pages.flatMap((page) => page.handovers);
  if (!handovers?.length) return null;
  return (
    <div className="flex flex-col gap-1 px-4 py-2.5">
      {handovers.map(({ seq, body, created_at }) => (
        <details key={seq} className="group">
          <summary className="flex min-h-7 cursor-pointer list-none items-center gap-1.5 rounded-sm text-muted hover:text-ink">
            <ChevronRight className="size-3.5 transition-transform group-open:rotate-90" />
            <span>
              Handed over <RelativeTime time={created_at} />
            </span>
          </summary>
          <pre
            tabIndex={0}
            className="my-1 max-h-72 overflow-y-auto rounded-md bg-sunken p-3 font-mono text-xs wrap-anywhere whitespace-pre-wrap"
          >
            {body.trimEnd()}
          </pre>
        </details>
      ))}
      <LoadMore query={query} />
    </div>
  );
}
