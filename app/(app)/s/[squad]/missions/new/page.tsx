import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NewMission } from '@/components/missions/builder/new-mission';

export const metadata: Metadata = { title: 'New mission' };

export default function Page(): ReactNode {
  return <NewMission />;
}
