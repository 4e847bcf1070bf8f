import postgres, { type Sql } from 'postgres';
import { SetupError } from '../bootstrap/terminal.mjs';
import { findHolder, loadSecrets } from '../data-folder.ts';
import { ADMIN_ROLE } from '../database/cluster.ts';
import { databaseUrl } from '../database/server.ts';
import type { LaunchSettings } from '../settings.ts';

export function embeddedFolder(settings: LaunchSettings, withProject: string): string {
  if (settings.DATABASE_URL) throw new SetupError(`With a Supabase project, ${withProject}.`);
  return settings.MC_DATA_DIR;
}

export function connectAsAdmin(password: string, port: number): Sql {
  return postgres(databaseUrl(ADMIN_ROLE, password, port), { max: 1, onnotice: () => {} });
}

export async function reachRunning(folder: string): Promise<{ sql: Sql; publicUrl: string }> {
  const { publicUrl, databasePort } = (await findHolder(folder)) ?? {};
  if (!publicUrl || !databasePort) {
    throw new SetupError(
      `Mission Control is not running on the data in ${folder}. Start it first.`,
    );
  }
  return { sql: connectAsAdmin(loadSecrets(folder).adminPassword, databasePort), publicUrl };
}
