'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { DeadEnd } from './dead-end';

export function PageError({ retry }: { retry: () => void }): ReactNode {
  return (
    <DeadEnd
      title="This page could not be shown"
      description="Something failed on our side, or the connection dropped. Saved work is not affected."
    >
      <Button variant="primary" onClick={() => retry()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
