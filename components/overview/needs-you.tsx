import type { ReactNode } from 'react';
import { DecisionCard } from '@/components/decisions/decision-card';
import { useInboxCounts } from '@/components/inbox/use-inbox-counts';
import { Section } from '@/components/ui/section';
import { formatCount } from '@/lib/format/numbers';
import type { Overview } from '@/lib/overview/operations';
import { Quiet, SeeAll } from './section-parts';
import { TaskRows } from './task-rows';

export function NeedsYou({ overview }: { overview: Overview }): ReactNode {
  const { decisions, yours } = overview;
  const { unread } = useInboxCounts();
  const more = decisions.total - decisions.decisions.length;
  return (
    <Section
      title="Needs you"
      actions={
        unread > 0 && <SeeAll path="inbox">{formatCount(unread, 'unread notification')}</SeeAll>
      }
    >
      {decisions.decisions.map((decision) => (
        <DecisionCard key={decision.id} decision={decision} brief />
      ))}
      {more > 0 && <SeeAll path="inbox">{formatCount(more, 'more decision')}</SeeAll>}
      {yours.total > 0 && <TaskRows list="yours" />}
      {decisions.total + yours.total === 0 && <Quiet>No decision or task waits for you.</Quiet>}
    </Section>
  );
}
