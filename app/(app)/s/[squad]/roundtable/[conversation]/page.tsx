import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { one, Prefetched } from '@/components/data/prefetched';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { ConversationPage } from '@/components/roundtable/conversation-page';

export const metadata: Metadata = { title: 'Roundtable' };

interface Props {
  params: Promise<{ squad: string; conversation: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { squad, conversation: id } = await params;
  const { refusal } = await readAsVisitor('GET /api/conversations/:id', { id }, squad);
  if (refusal?.status === 404) notFound();
  return (
    <Prefetched squad={squad} queries={[one('GET /api/conversations/:id', { id })]}>
      <ConversationPage reference={id} />
    </Prefetched>
  );
}
