import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NewDocument } from '@/components/documents/new-document';

export const metadata: Metadata = { title: 'New document' };

export default function Page(): ReactNode {
  return <NewDocument />;
}
