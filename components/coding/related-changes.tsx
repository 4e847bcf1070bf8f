import type { ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { Card } from '@/components/ui/card';
import { ChangeSetRow } from './change-set-row';
import { CHANGE_SET_SUBJECTS } from './use-change-set';

/** The code that a task or a mission has changed, if any. */
export default function RelatedChanges({
  task,
  mission,
}: {
  task?: string;
  mission?: { id: string };
}): ReactNode {
  const filter = { task, mission_id: mission?.id };
  const { data } = useOperation('GET /api/change-sets', filter, { live: CHANGE_SET_SUBJECTS });
  if (!data?.total) return null;
  return (
    <Card role="group" aria-label="Code changes" className="divide-y overflow-hidden">
      {data.change_sets.map((changes) => (
        <ChangeSetRow key={changes.id} changes={changes} />
      ))}
    </Card>
  );
}
