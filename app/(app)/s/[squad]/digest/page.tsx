import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DigestPage } from '@/components/digest/digest-page';

export const metadata: Metadata = { title: 'Digest' };

export default function Page(): ReactNode {
  return <DigestPage />;
}
