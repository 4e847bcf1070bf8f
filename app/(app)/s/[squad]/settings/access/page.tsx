import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MachineAccess } from '@/components/people/machine-access';

export const metadata: Metadata = { title: 'Machine access' };

export default function MachineAccessPage(): ReactNode {
  return <MachineAccess />;
}
