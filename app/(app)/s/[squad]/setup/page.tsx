import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SetupSteps } from '@/components/setup/setup-steps';
import { PageBody, PageHeader } from '@/components/ui/page';

export const metadata: Metadata = { title: 'Connect your squad' };

export default function SetupPage(): ReactNode {
  return (
    <>
      <PageHeader title="Connect your squad" />
      <PageBody width="narrow">
        <SetupSteps />
      </PageBody>
    </>
  );
}
