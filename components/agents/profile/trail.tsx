import clsx from 'clsx';
import type { ReactNode } from 'react';
import { usePagedOperation } from '@/components/data/use-operation';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { RelativeTime } from '@/components/ui/relative-time';
import { Section } from '@/components/ui/section';
import type { Agent } from '@/lib/agents/schemas';
import { formatDuration } from '@/lib/format/time';
import type { TrailStep } from '@/lib/profiles/schemas';
import { WorkLink } from './work-link';

const EVENTS: Record<TrailStep['event'], [words: string, light: string]> = {
  started: ['Started', 'bg-accent'],
  completed: ['Finished', 'bg-success'],
  failed: ['Failed', 'bg-danger'],
  blocked: ['Asked', 'bg-warning'],
  answered: ['Got an answer', 'bg-review'],
  expired: ['Went silent', 'bg-danger'],
  stopped: ['Stopped', 'bg-subtle'],
  working: ['Working', 'bg-line-strong'],
  waiting: ['Waiting', 'bg-warning'],
  idle: ['Idle', 'bg-line-strong'],
  online: ['Checked in', 'bg-line-strong'],
  stale: ['Stopped checking in', 'bg-warning'],
  paused: ['Paused', 'bg-subtle'],
  resumed: ['Resumed', 'bg-subtle'],
};

function Step({ step }: { step: TrailStep }): ReactNode {
  const [words, light] = EVENTS[step.event];
  const waited = step.event === 'answered' || step.event === 'waiting';
  const details = [
    step.seconds !== null && `${waited ? 'Waited' : 'Ran'} ${formatDuration(step.seconds * 1000)}`,
    step.note,
  ].filter(Boolean);
  return (
    <li className="relative flex gap-3 pb-3 before:absolute before:top-4.5 before:-bottom-0.5 before:left-[3.5px] before:w-px before:bg-line last:pb-0 last:before:hidden">
      <span className={clsx('mt-1.5 size-2 shrink-0 rounded-xs', light)} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <span className="mr-0.5 font-medium">{words}</span>{' '}
        <span className="text-muted">
          <WorkLink {...step} />
        </span>
        {details.length > 0 && <p className="text-xs text-subtle">{details.join(' · ')}</p>}
      </div>
      <RelativeTime time={step.at} className="mt-0.5 shrink-0 text-xs text-subtle tabular-nums" />
    </li>
  );
}

/** An agent's starts, waits and completions, newest first. */
export function Trail({ steps }: { steps: TrailStep[] }): ReactNode {
  if (steps.length === 0) return <p className="text-muted">Nothing has happened yet.</p>;
  return (
    <ol>
      {steps.map((step) => (
        <Step key={step.seq} step={step} />
      ))}
    </ol>
  );
}

export function TrailSection({ agent: { handle } }: { agent: Agent }): ReactNode {
  const query = usePagedOperation(
    'GET /api/agents/:handle/trail',
    { handle, limit: 12 },
    { live: ['presence', 'agents'].map((table) => ({ table, id: handle })) },
  );
  return (
    <Section title="Trail">
      <QueryState query={query}>
        {({ pages }) => <Trail steps={pages.flatMap((page) => page.trail)} />}
      </QueryState>
      <LoadMore query={query} />
    </Section>
  );
}
