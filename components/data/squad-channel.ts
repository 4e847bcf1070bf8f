import type { RealtimeChannel } from '@supabase/supabase-js';
import { supabase } from '@/lib/db/browser';
import type { Changes } from './changes';

const REJOIN_MS = 3000;

interface ChannelHandlers {
  /** Called with null when changes may have been missed. */
  onChanges: (changes: Changes | null) => void;
  onConnected: (connected: boolean) => void;
  onSignedOut: () => void;
}

// A topic can be joined again only once its last channel has left.
let leaving: Promise<unknown> = Promise.resolve();

/** Listens to a squad's private channel until the returned function is called. */
export function listenToSquad(squadId: string, handlers: ChannelHandlers): () => void {
  let stopped = false;
  let leave: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rejoinLater(): void {
    if (stopped) return;
    handlers.onConnected(false);
    timer = setTimeout(() => {
      leave?.();
      join().catch(rejoinLater);
    }, REJOIN_MS);
  }

  async function join(): Promise<void> {
    const client = await supabase();
    await Promise.all([leaving, client.realtime.setAuth()]);
    if (stopped) return;

    const { subscription } = client.auth.onAuthStateChange((event) => {
      if (event === 'TOKEN_REFRESHED') handlers.onChanges(null);
      if (event === 'SIGNED_OUT') handlers.onSignedOut();
    }).data;

    const channel: RealtimeChannel = client
      .channel(`squad:${squadId}`, { config: { private: true } })
      .on('broadcast', { event: 'change' }, ({ payload }) => handlers.onChanges(payload.changes));
    let left = false;
    leave = () => {
      left = true;
      leave = undefined;
      subscription.unsubscribe();
      leaving = client.removeChannel(channel);
    };
    channel.subscribe((status) => {
      if (left) return;
      handlers.onConnected(status === 'SUBSCRIBED');
      if (status === 'SUBSCRIBED') handlers.onChanges(null);
      // supabase-js retries after an error, but not once the server has closed the channel.
      if (status === 'CLOSED') rejoinLater();
    });
  }

  join().catch(rejoinLater);
  return () => {
    stopped = true;
    clearTimeout(timer);
    leave?.();
  };
}
