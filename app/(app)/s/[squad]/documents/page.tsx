import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { DocumentsView } from '@/components/documents/documents-view';

export const metadata: Metadata = { title: 'Documents' };

export default function Page(): ReactNode {
  return <DocumentsView />;
}
