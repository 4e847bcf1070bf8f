import type { Me, Role, Squad } from '@/lib/squads/schemas';
import { useOperation } from './use-operation';

const RANK: Record<Role, number> = { viewer: 0, member: 1, admin: 2, owner: 3 };

interface CurrentSquad {
  squad: Squad;
  me: Me;
  /** Whether the person holds this role or a higher one. It hides controls; the server enforces. */
  can: (role: Role) => boolean;
  /** The address of one of the squad's pages: `href('agents/writer')`. */
  href: (path: string) => string;
  /** Why the squad can no longer be read, if so. */
  error: Error | null;
}

export function useSquad(): CurrentSquad {
  const { data: me, error } = useOperation('GET /api/me', {}, { live: ['squads', 'teammates'] });
  if (!me) throw new Error('useSquad needs a SquadScope above it.');
  return {
    squad: me.squad,
    me,
    can: (role) => RANK[me.role ?? 'viewer'] >= RANK[role],
    href: (path) => `/s/${me.squad.slug}${path && `/${path}`}`,
    error,
  };
}
