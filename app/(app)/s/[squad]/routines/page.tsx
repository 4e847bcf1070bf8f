import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoutineList } from '@/components/routines/routine-list';

export const metadata: Metadata = { title: 'Routines' };

export default function Page(): ReactNode {
  return <RoutineList />;
}
