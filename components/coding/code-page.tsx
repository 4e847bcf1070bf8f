'use client';

import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePagedOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { LoadMore } from '@/components/ui/load-more';
import { PageBody, PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Section } from '@/components/ui/section';
import { BriefForm } from './brief-form';
import { ChangeSetRow } from './change-set-row';
import { RepositoryList } from './repository-list';
import { CHANGE_SET_SUBJECTS } from './use-change-set';

export function CodePage(): ReactNode {
  const { can } = useSquad();
  const allowed = usePagedOperation(
    'GET /api/repositories',
    {},
    { live: ['repositories', 'agent_repositories', 'agents'], all: true },
  );
  const work = usePagedOperation(
    'GET /api/change-sets',
    { limit: 20 },
    { live: CHANGE_SET_SUBJECTS },
  );
  const repositories = allowed.data?.pages.flatMap((page) => page.repositories) ?? [];
  const changeSets = work.data?.pages.flatMap((page) => page.change_sets) ?? [];
  return (
    <>
      <PageHeader title="Code" />
      <PageBody width="narrow">
        <QueryState query={allowed.data ? work : allowed}>
          {() => (
            <>
              {repositories.length + changeSets.length === 0 && (
                <EmptyState
                  icon={GitBranch}
                  title="Put Codex or Claude Code to work"
                  description="Hand one brief to several coding agents. Each works in its own copy of your repository, and nothing reaches your checkout until you approve it."
                />
              )}
              {repositories.length > 0 && can('member') && (
                <BriefForm repositories={repositories} />
              )}
              {changeSets.length > 0 && (
                <Section title="Change sets">
                  <Card className="divide-y overflow-hidden">
                    {changeSets.map((changes) => (
                      <ChangeSetRow key={changes.id} changes={changes} />
                    ))}
                  </Card>
                  <LoadMore query={work} />
                </Section>
              )}
              <RepositoryList repositories={repositories} />
            </>
          )}
        </QueryState>
      </PageBody>
    </>
  );
}
