import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LeaveOrDelete } from '@/components/people/leave-or-delete';
import { GeneralSettings } from '@/components/squads/general-settings';

export const metadata: Metadata = { title: 'Settings' };

export default function GeneralSettingsPage(): ReactNode {
  return (
    <>
      <GeneralSettings />
      <LeaveOrDelete />
    </>
  );
}
