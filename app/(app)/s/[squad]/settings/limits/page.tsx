import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SquadLimits } from '@/components/costs/squad-limits';

export const metadata: Metadata = { title: 'Limits' };

export default function Page(): ReactNode {
  return <SquadLimits />;
}
