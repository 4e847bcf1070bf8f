'use client';

import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { useInboxCounts } from './use-inbox-counts';

export function InboxCount(): ReactNode {
  const { decisions, unread } = useInboxCounts();
  if (decisions + unread === 0) return null;
  return (
    <Badge
      tone={decisions ? 'warning' : 'accent'}
      title={`${decisions} to decide, ${unread} unread`}
    >
      {decisions + unread}
      <span className="sr-only"> waiting</span>
    </Badge>
  );
}

export function UnreadMessageCount(): ReactNode {
  const { unread_messages: unread } = useInboxCounts();
  if (unread === 0) return null;
  return (
    <Badge tone="accent">
      {unread}
      <span className="sr-only"> unread</span>
    </Badge>
  );
}
