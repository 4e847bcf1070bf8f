import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ReviewPage } from '@/components/coding/review/review-page';

export const metadata: Metadata = { title: 'Review changes' };

export default async function Page({
  params,
}: {
  params: Promise<{ changes: string }>;
}): Promise<ReactNode> {
  return <ReviewPage id={(await params).changes} />;
}
