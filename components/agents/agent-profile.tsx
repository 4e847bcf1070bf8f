'use client';

import type { ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import { Badge } from '@/components/ui/badge';
import { PageBody, PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import type { Agent } from '@/lib/agents/schemas';
import { AgentToken } from './agent-token';
import { Figure } from './avatar';
import { LastReport } from './last-report';
import { Presence } from './presence';
import { SoulEditor } from './soul-editor';
import { SoulVersions } from './soul-versions';

export function AgentProfile({ handle }: { handle: string }): ReactNode {
  const { href, can } = useSquad();
  const query = useOperation(
    'GET /api/agents/:handle',
    { handle },
    {
      live: ['agents', 'presence', 'teammates'].map((table) => ({ table, id: handle })),
      showsLastSeen: true,
    },
  );
  return (
    <>
      <PageHeader
        title={query.data?.name ?? handle}
        parent={{ label: 'Agents', href: href('agents') }}
      />
      <PageBody width="narrow">
        <QueryState query={query}>
          {(agent) => (
            <>
              <Introduction agent={agent} />
              <SoulEditor agent={agent} />
              <SoulVersions agent={agent} />
              {can('admin') && agent.runtime !== 'hosted' && <AgentToken agent={agent} />}
            </>
          )}
        </QueryState>
      </PageBody>
    </>
  );
}

function Introduction({ agent }: { agent: Agent }): ReactNode {
  const facts = [agent.type, agent.department, agent.runtime, agent.model].filter(Boolean);
  return (
    <div className="flex items-start gap-4 sm:gap-5">
      <div className="dot-grid grid h-32 w-24 shrink-0 place-items-center rounded-xl border bg-sunken sm:w-28">
        <Figure handle={agent.handle} appearance={agent.appearance} />
      </div>
      <div className="flex min-w-0 flex-col gap-1.5">
        <p className="wrap-anywhere">
          <span className="mr-1 text-xl font-semibold">{agent.name}</span>{' '}
          <span className="text-subtle">@{agent.handle}</span>
        </p>
        {agent.role && <p className="text-base wrap-anywhere text-muted">{agent.role}</p>}
        <div className="flex flex-wrap gap-1">
          {facts.map((fact, index) => (
            <Badge key={index}>{fact}</Badge>
          ))}
        </div>
        <div className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1">
          <Presence agent={agent} />
          <LastReport agent={agent} />
        </div>
      </div>
    </div>
  );
}
