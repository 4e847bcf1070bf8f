import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { OfficePage } from '@/components/office/office-page';

export const metadata: Metadata = { title: 'Office' };

export default function Page(): ReactNode {
  return <OfficePage />;
}
