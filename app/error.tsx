'use client';

import type { ReactNode } from 'react';
import { PageError } from '@/components/shell/page-error';
import { StandalonePage } from '@/components/shell/standalone-page';

export default function ErrorPage({ retry }: { retry: () => void }): ReactNode {
  return (
    <StandalonePage>
      <PageError retry={retry} />
    </StandalonePage>
  );
}
