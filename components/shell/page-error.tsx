'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';

/** Every page downloads its error boundaries, so this draws no sprite. */
export function PageError({ retry }: { retry: () => void }): ReactNode {
  return (
    <div role="alert" className="m-auto">
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={TriangleAlert}
        title="This page could not be shown"
        description="Something failed on our side, or the connection dropped. Saved work is not affected."
        action={
          <Button variant="primary" onClick={() => retry()}>
            Try again
          </Button>
        }
      />
    </div>
  );
}
