import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MachineList } from '@/components/squads/machine-list';

export const metadata: Metadata = { title: 'Machines' };

export default function MachinesPage(): ReactNode {
  return <MachineList />;
}
