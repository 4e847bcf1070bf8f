import type { ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { DecisionCard } from '@/components/decisions/decision-card';
import type { Mission } from '@/lib/missions/schemas';

/** Whatever the mission needs from a person, answerable in place. */
export function MissionDecisions({ mission }: { mission: Mission }): ReactNode {
  const { data } = useOperation(
    'GET /api/decisions',
    { mission: mission.id },
    { live: ['decisions'] },
  );
  // The page already shows the plan, and Revive is in its header.
  return data?.decisions
    .filter(({ kind }) => kind !== 'stale_mission')
    .map((decision) => (
      <DecisionCard
        key={decision.id}
        decision={
          decision.kind === 'proposal'
            ? { ...decision, title: 'Start this mission?', body: '', details: {} }
            : decision
        }
      />
    ));
}
