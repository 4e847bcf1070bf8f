import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { InboxView } from '@/components/inbox/inbox-view';

export const metadata: Metadata = { title: 'Inbox' };

export default function InboxPage(): ReactNode {
  return <InboxView />;
}
