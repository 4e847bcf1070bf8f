'use client';

import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { EmptyState } from '@/components/ui/empty-state';
import { PageBody, PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { call } from '@/lib/api/client';
import { Workspace } from './workspace';

/** Opens the person's draft of the live squad, beginning one if need be. */
export function Redesign(): ReactNode {
  const { squad, href, can } = useSquad();
  const parent = { label: 'Agents', href: href('agents') };
  // Asked only once: a refetch after approval would begin another draft.
  const query = useQuery({
    queryKey: ['redesign'],
    queryFn: () => call('POST /api/drafts', { for_squad: squad.id }),
    enabled: (self) => can('admin') && self.state.data === undefined,
    gcTime: 0,
  });
  if (query.data) return <Workspace initial={query.data} parent={parent} />;
  return (
    <>
      <PageHeader title="Redesign" parent={parent} />
      <PageBody>
        {can('admin') ? (
          <QueryState query={query}>{() => null}</QueryState>
        ) : (
          <EmptyState icon={Lock} title="Only admins can redesign the squad" />
        )}
      </PageBody>
    </>
  );
}
