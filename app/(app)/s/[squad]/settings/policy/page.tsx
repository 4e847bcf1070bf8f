import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PolicySettings } from '@/components/policy/policy-settings';

export const metadata: Metadata = { title: 'Policy' };

export default function Page(): ReactNode {
  return <PolicySettings />;
}
