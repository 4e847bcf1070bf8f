'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { PageBody, PageHeader } from '@/components/ui/page';
import { Segmented } from '@/components/ui/segmented';
import { DecisionList } from './decision-list';

const views = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'settled', label: 'Settled' },
];

export function InboxView(): ReactNode {
  const settled = useSearchParams().get('view') === 'settled';
  return (
    <>
      <PageHeader title="Inbox">
        <Segmented
          label="Show"
          options={views}
          value={settled ? 'settled' : 'waiting'}
          onChange={(view) => history.replaceState(null, '', `?view=${view}`)}
        />
      </PageHeader>
      <PageBody width="narrow">
        <DecisionList settled={settled} />
      </PageBody>
    </>
  );
}
