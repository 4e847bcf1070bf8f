'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page';

export function OfficeLoading(): ReactNode {
  return (
    <p
      role="status"
      className="dot-grid grid flex-1 animate-pulse place-items-center bg-sunken text-muted"
    >
      Opening the office…
    </p>
  );
}

// Loaded on arrival, so that a prefetched link to this page brings none of the engine.
export const OfficePage = dynamic(() => import('./office'), {
  ssr: false,
  loading: () => (
    <>
      <PageHeader title="Office" />
      <OfficeLoading />
    </>
  ),
});
