import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { CodePage } from '@/components/coding/code-page';

export const metadata: Metadata = { title: 'Code' };

export default function Page(): ReactNode {
  return <CodePage />;
}
