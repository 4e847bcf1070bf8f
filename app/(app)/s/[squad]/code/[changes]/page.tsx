import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ChangeSetPage } from '@/components/coding/change-set-page';

export const metadata: Metadata = { title: 'Change set' };

export default async function Page({
  params,
}: {
  params: Promise<{ changes: string }>;
}): Promise<ReactNode> {
  return <ChangeSetPage id={(await params).changes} />;
}
