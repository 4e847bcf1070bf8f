import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { ResumeSession } from '@/components/auth/resume-session';
import { readAsVisitor } from '@/components/data/read-as-visitor';

/** Where signing in leads: the person's first squad, or making one. */
export default async function FirstSquad(): Promise<ReactNode> {
  const { answer, refusal } = await readAsVisitor('GET /api/squads', { limit: 1 });
  if (refusal?.status === 401) return <ResumeSession />;
  if (refusal) throw refusal;
  const [squad] = answer.squads;
  redirect(squad ? `/s/${squad.slug}` : '/new');
}
