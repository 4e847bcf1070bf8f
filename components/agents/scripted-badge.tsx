import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Agent } from '@/lib/agents/schemas';

/** Goes beside an agent's name, so that one of the demo's is never taken for a model. */
export function ScriptedBadge({ agent }: { agent?: Pick<Agent, 'runtime'> }): ReactNode {
  return agent?.runtime === 'scripted' && <Badge tone="review">Scripted</Badge>;
}
