import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { one, Prefetched } from '@/components/data/prefetched';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { MissionPage } from '@/components/missions/mission-page';

interface Props {
  params: Promise<{ squad: string; mission: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { squad, mission: id } = await params;
  const { answer } = await readAsVisitor('GET /api/missions/:id', { id }, squad);
  return { title: answer?.title ?? 'Mission' };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { squad, mission: id } = await params;
  const { answer, refusal } = await readAsVisitor('GET /api/missions/:id', { id }, squad);
  if (refusal?.status === 404) notFound();
  const decisions = answer ? [one('GET /api/decisions', { mission: answer.id })] : [];
  return (
    <Prefetched squad={squad} queries={[one('GET /api/missions/:id', { id }), ...decisions]}>
      <MissionPage reference={id} />
    </Prefetched>
  );
}
