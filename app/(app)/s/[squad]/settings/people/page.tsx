import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PeopleSettings } from '@/components/people/people-settings';

export const metadata: Metadata = { title: 'People' };

export default function PeopleSettingsPage(): ReactNode {
  return <PeopleSettings />;
}
