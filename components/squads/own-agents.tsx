import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { IconButton } from '@/components/ui/icon-button';
import { Input } from '@/components/ui/input';
import { LIMITS } from '@/lib/api/limits';

export interface OwnAgent {
  name: string;
  role: string;
}

export function OwnAgents({
  agents,
  onChange,
}: {
  agents: OwnAgent[];
  onChange: (agents: OwnAgent[]) => void;
}): ReactNode {
  return (
    <Card className="divide-y">
      {agents.map((agent, index) => (
        <div
          key={index}
          className="grid grid-cols-[1fr_auto] gap-2 p-3 sm:grid-cols-[1fr_2fr_auto]"
        >
          <Input
            required
            autoFocus={index > 0}
            aria-label={`Name of agent ${index + 1}`}
            placeholder="Name"
            maxLength={LIMITS.name}
            value={agent.name}
            onChange={(event) =>
              onChange(agents.with(index, { ...agent, name: event.target.value }))
            }
          />
          <Input
            aria-label={`Job of agent ${index + 1}`}
            placeholder={index === 0 ? 'Its job, such as “Plans and checks the work”' : 'Its job'}
            className="max-sm:order-last"
            value={agent.role}
            onChange={(event) =>
              onChange(agents.with(index, { ...agent, role: event.target.value }))
            }
          />
          <IconButton
            label={`Remove agent ${index + 1}`}
            disabled={agents.length === 1}
            onClick={() => onChange(agents.toSpliced(index, 1))}
          >
            <X />
          </IconButton>
        </div>
      ))}
      <div className="flex items-center justify-between gap-3 p-2 pr-4">
        <Button variant="ghost" onClick={() => onChange([...agents, { name: '', role: '' }])}>
          <Plus /> Add an agent
        </Button>
        <p className="text-xs text-subtle">The first one leads.</p>
      </div>
    </Card>
  );
}
