import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AgentsPage } from '@/components/agents/agents-page';

export const metadata: Metadata = { title: 'Agents' };

export default function Agents(): ReactNode {
  return <AgentsPage />;
}
