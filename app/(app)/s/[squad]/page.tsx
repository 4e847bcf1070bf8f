import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { one, Prefetched } from '@/components/data/prefetched';
import { Overview } from '@/components/overview/overview';

export const metadata: Metadata = { title: 'Overview' };

export default async function Page({
  params,
}: {
  params: Promise<{ squad: string }>;
}): Promise<ReactNode> {
  return (
    <Prefetched
      squad={(await params).squad}
      queries={[one('GET /api/overview', {}), one('GET /api/activity', { limit: 8 })]}
    >
      <Overview />
    </Prefetched>
  );
}
