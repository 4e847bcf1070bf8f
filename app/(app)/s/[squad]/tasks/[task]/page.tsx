import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { one, Prefetched } from '@/components/data/prefetched';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { TaskPage } from '@/components/tasks/task-page';

interface Props {
  params: Promise<{ squad: string; task: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { squad, task: id } = await params;
  const { answer } = await readAsVisitor('GET /api/tasks/:id', { id }, squad);
  return { title: answer ? `#${answer.number} ${answer.title}` : 'Task' };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { squad, task: id } = await params;
  const { refusal } = await readAsVisitor('GET /api/tasks/:id', { id }, squad);
  if (refusal?.status === 404) notFound();
  return (
    <Prefetched squad={squad} queries={[one('GET /api/tasks/:id', { id })]}>
      <TaskPage reference={id} />
    </Prefetched>
  );
}
