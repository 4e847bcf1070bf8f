'use client';

import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { usePagedOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import { useTeammates } from '@/components/data/use-teammates';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Dialog, DialogClose, DialogFooter } from '@/components/ui/dialog';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { RelativeTime } from '@/components/ui/relative-time';
import { Section } from '@/components/ui/section';
import { SkeletonRows } from '@/components/ui/skeleton';
import type { AgentDetail, SoulVersion } from '@/lib/agents/schemas';
import { Difference } from '@/components/ui/difference';

export function SoulVersions({ agent }: { agent: AgentDetail }): ReactNode {
  const { handle } = agent;
  const query = usePagedOperation(
    'GET /api/agents/:handle/soul-versions',
    { handle, limit: 5 },
    { live: [{ table: 'soul_versions', id: handle }] },
  );
  return (
    <Section
      title="Versions"
      description="An edit made on the machine is offered here. It takes effect only if you adopt it."
    >
      <QueryState query={query} skeleton={<SkeletonRows rows={1} />}>
        {({ pages }) => (
          <Card>
            <ul className="divide-y">
              {pages
                .flatMap((page) => page.soul_versions)
                .map((version) => (
                  <VersionRow key={version.id} version={version} soul={agent.soul} />
                ))}
            </ul>
          </Card>
        )}
      </QueryState>
      <LoadMore query={query} />
    </Section>
  );
}

function VersionRow({ version, soul }: { version: SoulVersion; soul: string }): ReactNode {
  const { can } = useSquad();
  const author = useTeammates().byHandle.get(version.author ?? '')?.name;
  const adopt = useAction('POST /api/agents/:handle/soul-versions/:id/adopt', {
    changes: ['agents', 'soul_versions'],
  });
  return (
    <li className="flex min-h-12 items-center gap-2 px-4 py-2">
      <p className="min-w-0 flex-1">
        {version.offered ? 'Edited on the machine' : author ? `Saved by ${author}` : 'Saved'}{' '}
        <RelativeTime
          time={version.created_at}
          className="ml-1 text-xs whitespace-nowrap text-subtle"
        />
      </p>
      {version.offered && <Badge tone="warning">Offered</Badge>}
      {version.in_force ? (
        <Badge tone="success">In force</Badge>
      ) : (
        <Dialog
          size="lg"
          title={version.offered ? 'The offered SOUL.md' : 'An earlier SOUL.md'}
          description="Marked lines differ from the version in force."
          trigger={<Button size="sm">Compare</Button>}
        >
          <Difference before={soul} after={version.content} />
          {can('admin') && (
            <DialogFooter>
              <DialogClose>
                <Button
                  variant="primary"
                  onClick={() => adopt.mutate({ handle: version.agent, id: version.id })}
                >
                  {version.offered ? 'Adopt this version' : 'Restore this version'}
                </Button>
              </DialogClose>
            </DialogFooter>
          )}
        </Dialog>
      )}
    </li>
  );
}
