import type { ReactNode } from 'react';
import { RelativeTime } from '@/components/ui/relative-time';
import type { Agent } from '@/lib/agents/schemas';
import { standingOf } from '@/lib/agents/standing';

/** What an agent last said that it was doing, and how old that is. */
export function LastReport({ agent }: { agent: Agent }): ReactNode {
  const { current, recent, observed_at, seen_at } = agent.presence;
  const busy = ['working', 'waiting'].includes(standingOf(agent));
  const caption = busy ? current : recent;
  const time = observed_at ?? seen_at;
  if (!time) return null;
  return (
    <span className="flex min-w-0 gap-1 text-xs text-subtle">
      {caption && <span className="truncate text-muted">{caption} ·</span>}
      <span className="shrink-0 first:first-letter:uppercase">
        {observed_at ? 'reported' : 'seen'} <RelativeTime time={time} />
      </span>
    </span>
  );
}
