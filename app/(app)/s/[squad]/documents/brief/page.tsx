import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { BriefView } from '@/components/documents/brief-view';

export const metadata: Metadata = { title: 'Squad brief' };

export default function Page(): ReactNode {
  return <BriefView />;
}
