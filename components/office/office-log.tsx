import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { useTeammates } from '@/components/data/use-teammates';
import type { Activity } from '@/lib/activity/operations';
import { tellActivity } from '@/lib/activity/sentence';

export function OfficeLog({ activity }: { activity: Activity[] | undefined }): ReactNode {
  const { byHandle } = useTeammates();
  const clock = new Intl.DateTimeFormat('en-GB', {
    timeZone: useSquad().squad.timezone,
    timeStyle: 'short',
  });
  return (
    <div
      role="log"
      aria-label="Log"
      aria-live="off"
      tabIndex={0}
      className="min-w-0 overflow-y-auto px-4 py-2 text-xs/5.5 -outline-offset-2 max-md:h-20 max-md:border-t"
    >
      {activity?.length === 0 && <p className="text-muted">Nothing has happened yet.</p>}
      {activity?.map((entry) => {
        const { name, did, quote } = tellActivity(
          entry,
          (handle) => byHandle.get(handle)?.name ?? `@${handle}`,
        );
        return (
          <p key={entry.seq} className="truncate text-muted">
            <time dateTime={entry.created_at} className="mr-2 text-subtle tabular-nums">
              {clock.format(new Date(entry.created_at))}
            </time>{' '}
            <span className="font-medium text-ink">{name}</span> {did}
            {quote && `: “${quote}”`}
          </p>
        );
      })}
    </div>
  );
}
