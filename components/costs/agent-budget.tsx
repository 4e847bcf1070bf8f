import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Section } from '@/components/ui/section';
import type { Agent } from '@/lib/agents/schemas';
import { agentLimits } from '@/lib/costs/limits';
import { BudgetMeters } from './budget-meters';
import { LimitsForm } from './limits-form';

export function AgentBudget({ agent: { handle, budget } }: { agent: Agent }): ReactNode {
  const { squad } = useSquad();
  const update = useAction('PATCH /api/agents/:handle', {
    changes: ['agents'],
    onSuccess: (saved, _input, rewrite) =>
      rewrite('GET /api/agents/:handle', (cached) => (cached.handle === handle ? saved : cached)),
  });
  return (
    <LimitsForm
      groups={agentLimits(squad.settings)}
      values={budget}
      saving={update.isPending}
      onSave={(changes, then) => update.mutate({ handle, budget: changes }, then)}
    />
  );
}

export function AgentBudgetUse({ agent }: { agent: Agent }): ReactNode {
  return (
    <Section title="Used so far">
      <BudgetMeters agent={agent.handle} />
    </Section>
  );
}
