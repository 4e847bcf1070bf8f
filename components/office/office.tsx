import { Armchair } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import { useAgents } from '@/components/data/use-teammates';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import type { Member } from '@/lib/office/floor/rooms';
import { OfficeLoading } from './office-page';
import { OpenOffice } from './open-office';

export default function Office(): ReactNode {
  const { href, can } = useSquad();
  const agents = useAgents();
  const layout = useOperation('GET /api/office/layout', {}, { live: ['office_layouts'] });
  // As text, so that a change of presence does not lay the floor out again.
  const seating = JSON.stringify(
    agents.data?.map(({ handle, department }) => ({ handle, department })) ?? [],
  );
  const members = useMemo((): Member[] => JSON.parse(seating), [seating]);

  if (agents.data?.length && layout.data)
    return <OpenOffice agents={agents.data} members={members} saved={layout.data} />;
  return (
    <>
      <PageHeader title="Office" />
      <QueryState<unknown> query={agents.data ? layout : agents} skeleton={<OfficeLoading />}>
        {() => (
          <EmptyState
            icon={Armchair}
            title="Nobody works here yet"
            description="Every agent that you hire gets a desk, and every department a room."
            action={
              can('admin') && <ButtonLink href={href('agents?hire=1')}>Hire an agent</ButtonLink>
            }
            className="my-auto"
          />
        )}
      </QueryState>
    </>
  );
}
