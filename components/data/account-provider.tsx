'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { createSquadStore, SquadStoreContext } from './squad-store';

/** Lets a page outside any squad use the data hooks. Nothing is live there. */
export function AccountProvider({ children }: { children: ReactNode }): ReactNode {
  const [store] = useState(() => createSquadStore(''));
  return (
    <SquadStoreContext value={store}>
      <QueryClientProvider client={store.client}>{children}</QueryClientProvider>
    </SquadStoreContext>
  );
}
