import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeBackup } from '../backup/file.ts';
import { dumpRows } from '../backup/rows.ts';
import { SetupError } from '../bootstrap/terminal.mjs';
import { findHolder, loadSecrets, lockDataFolder } from '../data-folder.ts';
import { type DatabaseServer, startDatabase } from '../database/server.ts';
import type { LaunchSettings } from '../settings.ts';
import { connectAsAdmin, embeddedFolder } from './embedded-data.ts';

/** The running product's database, or else one started for the purpose. */
async function borrowDatabase(folder: string, password: string): Promise<DatabaseServer> {
  const port = (await findHolder(folder))?.databasePort;
  if (port) return { port, stop: async () => {} };
  process.once('exit', (await lockDataFolder(folder)).release);
  return startDatabase(join(folder, 'postgres'), password);
}

export async function backUp(settings: LaunchSettings, file: string): Promise<void> {
  const folder = embeddedFolder(settings, "use the project's own backups, and keep MC_SECRET_KEY");
  if (!existsSync(join(folder, 'postgres/data'))) {
    throw new SetupError(`There is no database in ${folder}. Check MC_DATA_DIR.`);
  }
  const secrets = loadSecrets(folder);
  const database = await borrowDatabase(folder, secrets.adminPassword);
  const admin = connectAsAdmin(secrets.adminPassword, database.port);
  try {
    await admin.begin('isolation level repeatable read read only', (sql) =>
      writeBackup(file, dumpRows(sql, secrets)),
    );
  } finally {
    await admin.end();
    await database.stop();
  }
  console.log(`Saved ${file}. It holds this installation's secrets, so keep it private.`);
}
