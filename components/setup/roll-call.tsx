import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';
import { Badge } from '@/components/ui/badge';
import type { Agent } from '@/lib/agents/schemas';

/** `online` is absent for a visitor who may not see presence. */
type Called = Pick<Agent, 'handle' | 'name' | 'appearance'> & { online?: boolean };

/** The agents in a row, each grey until it checks in. */
export function RollCall({ agents }: { agents: Called[] }): ReactNode {
  return (
    <ul aria-label="Agents" className="grid grid-cols-2 gap-2 sm:grid-cols-4">
      {agents.map(({ handle, name, appearance, online }) => (
        <li
          key={handle}
          className={clsx(
            'flex flex-col items-center gap-1.5 rounded-lg border p-3 transition-colors',
            online === false ? 'border-dashed border-line-strong' : 'bg-raised shadow-card',
          )}
        >
          <Figure
            handle={handle}
            appearance={appearance}
            scale={3}
            className={clsx('transition duration-700', online === false && 'opacity-45 grayscale')}
          />
          <span className="max-w-full truncate font-medium">{name}</span>
          {online === true && (
            <Badge tone="success" className="animate-pop">
              <Check /> Online
            </Badge>
          )}
          {online === false && <span className="text-xs/5 text-subtle">Not yet</span>}
        </li>
      ))}
    </ul>
  );
}
