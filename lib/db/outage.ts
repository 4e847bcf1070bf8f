import { perProcess } from '@/lib/service/per-process';
import { databaseIsDown, explainDatabaseError } from './errors';

/** No connection could be made. The loss of one that was open says nothing about the others. */
const CANNOT_CONNECT = /^(ECONNREFUSED|CONNECT_TIMEOUT|E\w+UNREACH|ENOTFOUND|EAI_AGAIN|57P03)$/;

const outage = perProcess('outage', () => ({ down: false, probing: false }));

/** While the database is down, one call at a time tries it, and the rest get their 503 at once. */
export async function whileReachable<Result>(query: () => Promise<Result>): Promise<Result> {
  const state = outage();
  const isProbe = state.down;
  if (isProbe && state.probing) throw databaseIsDown();
  if (isProbe) state.probing = true;
  try {
    const result = await query();
    state.down = false;
    return result;
  } catch (error) {
    state.down = CANNOT_CONNECT.test((error as { code?: string }).code ?? '');
    throw explainDatabaseError(error);
  } finally {
    if (isProbe) state.probing = false;
  }
}
