import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { one, Prefetched } from '@/components/data/prefetched';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { RoutinePage } from '@/components/routines/routine-page';

export const metadata: Metadata = { title: 'Routine' };

interface Props {
  params: Promise<{ squad: string; routine: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { squad, routine: id } = await params;
  const { refusal } = await readAsVisitor('GET /api/routines/:id', { id }, squad);
  if (refusal?.status === 404 || refusal?.status === 400) notFound();
  return (
    <Prefetched squad={squad} queries={[one('GET /api/routines/:id', { id })]}>
      <RoutinePage id={id} />
    </Prefetched>
  );
}
