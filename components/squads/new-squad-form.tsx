'use client';

import { ArrowRight } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Avatar } from '@/components/agents/avatar';
import { saveSetupLink } from '@/components/setup/saved-link';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import { call } from '@/lib/api/client';
import { LIMITS } from '@/lib/api/limits';
import type { Template } from '@/lib/templates/template';
import { OwnAgents, type OwnAgent } from './own-agents';
import { TemplateChoice } from './template-choice';

export function NewSquadForm({ templates }: { templates: Template[] }): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const [template, setTemplate] = useState(templates[0]);
  const [name, setName] = useState<string>();
  const [ownAgents, setOwnAgents] = useState<OwnAgent[]>([{ name: '', role: '' }]);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string>();
  const squadName = name ?? template?.spec.name ?? '';

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setPending(true);
    setError(undefined);
    const agents = ownAgents.map((agent, index) => ({
      ...agent,
      type: index === 0 ? ('lead' as const) : ('specialist' as const),
    }));
    try {
      const squad = await call('POST /api/squads', {
        ...(template?.spec ?? { agents }),
        name: squadName,
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      saveSetupLink(squad.id, squad.setup_url);
      router.push(`/s/${squad.slug}/setup`);
    } catch (cause) {
      setError((cause as Error).message);
      setPending(false);
    }
  }

  return (
    <form onSubmit={create}>
      <fieldset disabled={!hydrated} className="flex min-w-0 flex-col gap-6">
        <TemplateChoice templates={templates} chosen={template} onChoose={setTemplate} />
        {template ? (
          <TemplateAgents template={template} />
        ) : (
          <OwnAgents agents={ownAgents} onChange={setOwnAgents} />
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex flex-col gap-3 sm:flex-row sm:items-end">
          <Field label="Squad name" className="flex-1">
            <Input
              required
              maxLength={LIMITS.name}
              className="h-10"
              value={squadName}
              onChange={(event) => setName(event.target.value)}
            />
          </Field>
          <Button type="submit" variant="primary" size="lg" loading={pending}>
            Create squad <ArrowRight />
          </Button>
        </div>
      </fieldset>
    </form>
  );
}

function TemplateAgents({ template }: { template: Template }): ReactNode {
  return (
    <Card>
      <ul aria-label="Agents" className="divide-y">
        {template.spec.agents.map(({ handle, name, role, type, appearance }) => (
          <li key={handle} className="flex items-center gap-3 px-4 py-2.5">
            <Avatar handle={handle} appearance={appearance} size={32} />
            <div className="min-w-0 flex-1">
              <p className="font-medium">{name}</p>
              <p className="text-muted">{role}</p>
            </div>
            {type === 'lead' && <Badge>Lead</Badge>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
