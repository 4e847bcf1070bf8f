import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { EditPlan } from '@/components/missions/builder/edit-plan';

export const metadata: Metadata = { title: 'Edit plan' };

export default async function Page({
  params,
}: {
  params: Promise<{ mission: string }>;
}): Promise<ReactNode> {
  return <EditPlan reference={(await params).mission} />;
}
