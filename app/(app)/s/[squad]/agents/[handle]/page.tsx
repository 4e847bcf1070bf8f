import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ProfilePage } from '@/components/agents/profile/profile-page';
import { one, Prefetched } from '@/components/data/prefetched';
import { readAsVisitor } from '@/components/data/read-as-visitor';

interface Props {
  params: Promise<{ squad: string; handle: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `@${(await params).handle}` };
}

export default async function AgentPage({ params }: Props): Promise<ReactNode> {
  const { squad, handle: typed } = await params;
  const { answer, refusal } = await readAsVisitor(
    'GET /api/agents/:handle',
    { handle: typed },
    squad,
  );
  if (refusal?.status === 404) notFound();
  const handle = answer?.handle ?? typed;
  return (
    <Prefetched
      squad={squad}
      queries={[
        one('GET /api/agents/:handle', { handle }),
        one('GET /api/agents/:handle/profile', { handle }),
      ]}
    >
      <ProfilePage key={handle} handle={handle} />
    </Prefetched>
  );
}
