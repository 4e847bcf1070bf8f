import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Difference } from '@/components/ui/difference';
import { Badge } from '@/components/ui/badge';
import type { Change, DraftAgent, DraftSpec } from '@/lib/designer/schemas';
import { fieldLabel, valueText } from './wording';

interface ChangeListProps {
  changes: Change[];
  spec: DraftSpec;
  /** Starts with every difference shown. */
  open?: boolean;
}

function agentText(agent: unknown): string {
  if (!agent) return '';
  const { soul, ...profile } = agent as DraftAgent;
  const lines = Object.entries(profile).flatMap(([field, value]) => {
    const text = Array.isArray(value) ? value.join(', ') : valueText(value || '');
    return text ? `${fieldLabel(field)}: ${text}` : [];
  });
  return `${lines.join('\n')}\n\n${soul ?? ''}`;
}

function ChangeRow({ change, spec, open }: { change: Change } & Omit<ChangeListProps, 'changes'>) {
  const { agent, field, before, after } = change;
  const [isOpen, setOpen] = useState(open);
  const whose = field
    ? spec.agents.find(({ handle }) => handle === agent)
    : ((after ?? before) as DraftAgent);
  const toText = field ? valueText : agentText;
  return (
    <li>
      <details
        open={isOpen}
        onToggle={(event) => setOpen(event.currentTarget.open)}
        className="group"
      >
        <summary className="flex cursor-pointer list-none items-center gap-2 px-2.5 py-1.5 -outline-offset-2 hover:bg-hover">
          <Badge
            tone={field ? 'accent' : after ? 'success' : 'danger'}
            className="w-16 justify-center"
          >
            {field ? 'Changed' : after ? 'Added' : 'Removed'}
          </Badge>{' '}
          <span className="min-w-0 flex-1 truncate">
            <span className="font-medium">{agent ? (whose?.name ?? `@${agent}`) : 'Squad'}</span>{' '}
            <span className="text-muted">{field ? fieldLabel(field) : `@${agent}`}</span>
          </span>
          <ChevronRight className="size-3.5 text-subtle transition-transform group-open:rotate-90" />
        </summary>
        {isOpen && (
          <div className="px-2.5 pt-1 pb-2.5">
            <Difference before={toText(before)} after={toText(after)} />
          </div>
        )}
      </details>
    </li>
  );
}

export function ChangeList({ changes, ...shared }: ChangeListProps): ReactNode {
  return (
    <ul aria-label="Changes" className="divide-y overflow-hidden rounded-lg border bg-raised">
      {changes.map((change) => (
        <ChangeRow key={`${change.agent}.${change.field}`} change={change} {...shared} />
      ))}
    </ul>
  );
}
