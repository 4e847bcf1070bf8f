import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { RoutingSettings } from '@/components/dispatch/routing-settings';

export const metadata: Metadata = { title: 'Routing' };

export default function RoutingPage(): ReactNode {
  return <RoutingSettings />;
}
