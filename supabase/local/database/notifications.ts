import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { SetupError } from '../bootstrap/terminal.mjs';

const PATIENCE_MS = 10_000;

/** A pooler in transaction mode takes LISTEN and then delivers nothing, so work would start late. */
export async function checkNotifications(url: string): Promise<void> {
  const sql = postgres(url, { max: 1, prepare: false, fetch_types: false });
  const heard = Promise.withResolvers<boolean>();
  await sql.listen('mc_start', () => heard.resolve(true));
  await sql.notify('mc_start', '');
  const delivers = await Promise.race([heard.promise, sleep(PATIENCE_MS, false, { ref: false })]);
  await sql.end();
  if (delivers) return;
  throw new SetupError(
    'DATABASE_URL does not deliver notifications, so it is probably a pooler in transaction mode. ' +
      'Use a session pooler or the direct connection.',
  );
}
