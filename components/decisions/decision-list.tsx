'use client';

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedOperation } from '@/components/data/use-operation';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { useUrlParam } from '@/components/ui/use-url-param';
import { DecisionCard } from './decision-card';
import { KindFilter } from './kind-filter';

export function DecisionList({ settled = false }: { settled?: boolean }): ReactNode {
  const [kind, setKind] = useUrlParam('kind');
  const filtered = settled && kind !== '';
  const query = usePagedOperation(
    'GET /api/decisions',
    settled ? { status: ['answered', 'withdrawn'], kind: kind || undefined } : {},
    { live: ['decisions'], keepPrevious: settled },
  );
  return (
    <QueryState query={query}>
      {({ pages }) => {
        const decisions = pages.flatMap((page) => page.decisions);
        if (decisions.length === 0 && !filtered) {
          return (
            <EmptyState
              icon={Inbox}
              title={settled ? 'Nothing settled yet' : 'Nothing needs you'}
              description={
                settled
                  ? 'Answers are kept here, with who gave them and when.'
                  : 'When an agent has a question, work needs your review or a limit is reached, it shows up here.'
              }
            />
          );
        }
        return (
          <div className="flex flex-col gap-3">
            {settled && <KindFilter kind={kind} onChange={setKind} />}
            {decisions.length === 0 && (
              <p className="text-muted">None of this kind has been settled.</p>
            )}
            {decisions.map((decision) => (
              <DecisionCard key={decision.id} decision={decision} />
            ))}
            <LoadMore query={query} />
          </div>
        );
      }}
    </QueryState>
  );
}
