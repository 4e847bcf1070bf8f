'use client';

import { QueryClientProvider } from '@tanstack/react-query';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import type { Changes } from './changes';
import { listenToSquad } from './squad-channel';
import { createSquadStore, SquadStoreContext } from './squad-store';

const POLL_MS = 15_000;

type Connection = 'connecting' | 'live' | 'lost';
const ConnectionContext = createContext<Connection>('connecting');

export function useConnection(): Connection {
  return use(ConnectionContext);
}

interface SquadProviderProps {
  squadId: string;
  children: ReactNode;
}

/** One squad's cache and its Realtime channel. Key it by the squad's id. */
export function SquadProvider({ squadId, children }: SquadProviderProps): ReactNode {
  const [store] = useState(() => createSquadStore(squadId));
  const [connection, setConnection] = useState<Connection>('connecting');

  useEffect(() => {
    function announce(changes: Changes | null): void {
      store.refresh(changes);
      store.listeners.forEach((listener) => listener(changes));
    }
    let poll: ReturnType<typeof setInterval> | undefined;
    const stop = listenToSquad(store.squadId, {
      onChanges: announce,
      onConnected(connected) {
        setConnection(connected ? 'live' : 'lost');
        if (connected) clearInterval(poll);
        poll = connected ? undefined : (poll ?? setInterval(() => announce(null), POLL_MS));
      },
    });
    return () => {
      stop();
      clearInterval(poll);
    };
  }, [store]);

  useEffect(() => {
    if (connection !== 'live') return;
    // Rows that the server prefetched may have changed on their way here.
    return store.client.getQueryCache().subscribe(({ type, query }) => {
      if (type === 'added' && query.state.data !== undefined) store.refreshQuery(query);
    });
  }, [store, connection]);

  return (
    <SquadStoreContext value={store}>
      <QueryClientProvider client={store.client}>
        <ConnectionContext value={connection}>{children}</ConnectionContext>
      </QueryClientProvider>
    </SquadStoreContext>
  );
}
