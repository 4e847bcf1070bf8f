'use client';

import type { ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { Badge } from '@/components/ui/badge';

export function InboxCount(): ReactNode {
  const { data } = useOperation('GET /api/decisions', { limit: 1 }, { live: ['decisions'] });
  if (!data?.total) return null;
  return (
    <Badge tone="warning">
      {data.total}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}
