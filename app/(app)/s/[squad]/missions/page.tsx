import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MissionList } from '@/components/missions/mission-list';

export const metadata: Metadata = { title: 'Missions' };

export default function Page(): ReactNode {
  return <MissionList />;
}
