import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NewRoutine } from '@/components/routines/new-routine';

export const metadata: Metadata = { title: 'New routine' };

export default function Page(): ReactNode {
  return <NewRoutine />;
}
