import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ConversationList } from '@/components/roundtable/conversation-list';

export const metadata: Metadata = { title: 'Roundtable' };

export default function Page(): ReactNode {
  return <ConversationList />;
}
