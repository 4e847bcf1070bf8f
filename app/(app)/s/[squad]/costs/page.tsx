import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CostsPage } from '@/components/costs/costs-page';

export const metadata: Metadata = { title: 'Costs' };

export default function Page(): ReactNode {
  return <CostsPage />;
}
