import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Redesign } from '@/components/designer/redesign';

export const metadata: Metadata = { title: 'Redesign the squad' };

export default function DesignPage(): ReactNode {
  return <Redesign />;
}
