import { LIMITS } from '@/lib/api/limits';

/** The inputs of the rosters, shared by the hooks and by the server's prefetch. */
export const AGENTS_INPUT = { limit: LIMITS.pageSize };
export const TEAMMATES_INPUT = { limit: LIMITS.pageSize, with_removed: true };
