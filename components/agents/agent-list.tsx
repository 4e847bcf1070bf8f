'use client';

import { Bot, Plug } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { useAgents } from '@/components/data/use-teammates';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { PageBody, PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import type { Agent } from '@/lib/agents/schemas';
import { Avatar } from './avatar';
import { LastReport } from './last-report';
import { Presence } from './presence';

export function AgentList(): ReactNode {
  const { href, can } = useSquad();
  const roster = useAgents();
  return (
    <>
      <PageHeader
        title="Agents"
        actions={
          can('admin') && (
            <ButtonLink href={href('setup')}>
              <Plug /> Connect
            </ButtonLink>
          )
        }
      >
        <span className="text-subtle tabular-nums">{roster.data?.length}</span>
      </PageHeader>
      <PageBody>
        <QueryState query={roster}>
          {(agents) =>
            agents.length === 0 ? (
              <EmptyState
                icon={Bot}
                title="No agents"
                description="This squad has no agents yet."
              />
            ) : (
              <Card className="overflow-hidden">
                <ul className="divide-y">
                  {agents.map((agent) => (
                    <AgentRow key={agent.handle} agent={agent} />
                  ))}
                </ul>
              </Card>
            )
          }
        </QueryState>
      </PageBody>
    </>
  );
}

function AgentRow({ agent }: { agent: Agent }): ReactNode {
  const { href } = useSquad();
  return (
    <li>
      <Link
        href={href(`agents/${agent.handle}`)}
        prefetch={false}
        className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-2 px-4 py-3 -outline-offset-2 transition-colors hover:bg-hover md:grid-cols-[auto_3fr_2fr]"
      >
        <Avatar handle={agent.handle} appearance={agent.appearance} size={40} />
        <span className="min-w-0">
          <span className="flex items-center gap-2">
            <span className="truncate text-base font-medium">{agent.name}</span>
            <span className="truncate text-subtle">@{agent.handle}</span>
            {agent.type !== 'specialist' && <Badge className="capitalize">{agent.type}</Badge>}
          </span>
          <span className="block truncate text-muted">{agent.role}</span>
        </span>
        <span className="flex min-w-0 flex-col gap-0.5 max-md:col-start-2">
          <Presence agent={agent} />
          <LastReport agent={agent} />
        </span>
      </Link>
    </li>
  );
}
