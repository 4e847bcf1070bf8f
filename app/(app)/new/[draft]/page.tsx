import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ResumeSession } from '@/components/auth/resume-session';
import { AccountProvider } from '@/components/data/account-provider';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { Workspace } from '@/components/designer/workspace';

export const metadata: Metadata = { title: 'Design your squad' };

export default async function DraftPage({
  params,
}: {
  params: Promise<{ draft: string }>;
}): Promise<ReactNode> {
  const { answer, refusal } = await readAsVisitor('GET /api/drafts/:id', {
    id: (await params).draft,
  });
  if (refusal?.status === 401) return <ResumeSession />;
  if (refusal && refusal.status >= 500) throw refusal;
  if (!answer || answer.for_squad) notFound();
  return (
    <AccountProvider>
      <main className="flex h-dvh flex-col overflow-hidden bg-surface">
        <Workspace initial={answer} parent={{ label: 'New squad', href: '/new' }} />
      </main>
    </AccountProvider>
  );
}
