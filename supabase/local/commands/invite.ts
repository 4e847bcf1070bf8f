import postgres, { type Sql } from 'postgres';
import { newSecret } from '../../../lib/secrets/tokens.ts';
import { SetupError } from '../bootstrap/terminal.mjs';
import type { LaunchSettings } from '../settings.ts';
import { reachRunning } from './embedded-data.ts';

async function reach(settings: LaunchSettings): Promise<{ sql: Sql; publicUrl: string }> {
  if (!settings.DATABASE_URL) return reachRunning(settings.MC_DATA_DIR);
  if (!settings.MC_PUBLIC_URL)
    throw new SetupError('Set MC_PUBLIC_URL, which the link starts with.');
  return { sql: postgres(settings.DATABASE_URL), publicUrl: settings.MC_PUBLIC_URL };
}

export async function invite(settings: LaunchSettings): Promise<void> {
  const { sql, publicUrl } = await reach(settings);
  const { secret, hash } = newSecret('link');
  await sql`insert into app.sign_up_codes (hash) values (${hash})`;
  await sql.end();
  console.log(`${publicUrl}/sign-up?invitation=${secret}`);
}
