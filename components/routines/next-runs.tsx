import type { ReactNode } from 'react';
import { RelativeTime } from '@/components/ui/relative-time';

export function NextRuns({ times, timezone }: { times: string[]; timezone: string }): ReactNode {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone: timezone,
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  return (
    <ol aria-label="Next runs" className="flex flex-col gap-1 tabular-nums">
      {times.map((time) => (
        <li key={time} className="flex justify-between gap-4">
          <span suppressHydrationWarning>{format.format(new Date(time))}</span>
          <RelativeTime time={time} className="text-subtle" />
        </li>
      ))}
    </ol>
  );
}
