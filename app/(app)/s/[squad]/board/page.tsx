import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PrefetchedBoard } from '@/components/board/prefetched-board';

export const metadata: Metadata = { title: 'Board' };

interface Props {
  params: Promise<{ squad: string }>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function BoardPage({ params, searchParams }: Props): Promise<ReactNode> {
  return <PrefetchedBoard slug={(await params).squad} search={await searchParams} />;
}
