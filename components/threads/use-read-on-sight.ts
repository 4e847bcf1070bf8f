import { useEffect } from 'react';
import { useAction } from '@/components/data/use-action';
import { useOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';

/** Marks the person's notifications about a thread as read, for as long as it is on screen. */
export function useReadOnSight(thread: string): void {
  const { me } = useSquad();
  const { data } = useOperation(
    'GET /api/notifications',
    { thread, unread: true, limit: 1 },
    { live: [{ table: 'notifications', id: me.handle }] },
  );
  const { mutate } = useAction('POST /api/notifications/read', {
    changes: ['notifications'],
    quiet: true,
  });
  const newest = data?.notifications[0]?.seq;
  useEffect(() => {
    function markIfSeen(): void {
      if (newest && !document.hidden) mutate({ thread, up_to: newest });
    }
    markIfSeen();
    document.addEventListener('visibilitychange', markIfSeen);
    return () => document.removeEventListener('visibilitychange', markIfSeen);
  }, [thread, newest, mutate]);
}
