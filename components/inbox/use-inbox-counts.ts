import { useOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import type { OutputOf } from '@/lib/api/routes';

export function useInboxCounts(): OutputOf<'GET /api/inbox'> {
  const { me } = useSquad();
  const mine = ['notifications', 'teammates'].map((table) => ({ table, id: me.handle }));
  const { data } = useOperation('GET /api/inbox', {}, { live: ['decisions', ...mine] });
  return data ?? { decisions: 0, unread: 0, unread_messages: 0 };
}
