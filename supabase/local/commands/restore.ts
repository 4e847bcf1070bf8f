import { hash } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createLite } from '../auth/lite.ts';
import { type Header, readBackup } from '../backup/file.ts';
import { loadRows } from '../backup/rows.ts';
import { SetupError } from '../bootstrap/terminal.mjs';
import { lockDataFolder, saveSecrets } from '../data-folder.ts';
import { ADMIN_ROLE } from '../database/cluster.ts';
import { versionOf } from '../database/migrate.ts';
import { databaseUrl, startDatabase } from '../database/server.ts';
import type { LaunchSettings } from '../settings.ts';
import { installSchema } from '../stack.ts';
import { readMigrations } from '../write-migrations.ts';
import { connectAsAdmin, embeddedFolder } from './embedded-data.ts';

/** The schema that the backup was taken from. The next start applies any newer migrations. */
function migrationsOf({ migrations }: Header): Map<string, string> {
  const known = [...readMigrations()].filter(
    ([file, text]) => migrations[versionOf(file)] === hash('sha256', text),
  );
  if (known.length === Object.keys(migrations).length) return new Map(known);
  throw new SetupError(
    'The backup has migrations that this version of Mission Control lacks. Restore it with the version that made it.',
  );
}

export async function restore(settings: LaunchSettings, file: string): Promise<void> {
  const folder = embeddedFolder(settings, "restore from the project's own backups");
  const { header, entries } = await readBackup(file);
  const migrations = migrationsOf(header);
  const { secrets } = header;
  process.once('exit', (await lockDataFolder(folder)).release);
  if (existsSync(join(folder, 'postgres/data'))) {
    throw new SetupError(
      `${folder} has a database, and a restore never replaces one. Move that folder away, or set MC_DATA_DIR to a new one.`,
    );
  }

  // Loaded under another name, so that a restore which fails or is cut short leaves no database.
  const draft = join(folder, 'restoring');
  rmSync(draft, { recursive: true, force: true });
  const database = await startDatabase(draft, secrets.adminPassword);
  const admin = connectAsAdmin(secrets.adminPassword, database.port);
  const lite = createLite(databaseUrl(ADMIN_ROLE, secrets.adminPassword, database.port), secrets);
  try {
    await installSchema(lite, database.port, secrets, migrations);
    await admin.begin((sql) => loadRows(sql, header, entries));
    await admin`analyze`;
  } finally {
    await Promise.all([admin.end(), lite.connection.close()]);
    await database.stop();
  }
  saveSecrets(folder, secrets);
  rmSync(join(folder, 'postgres'), { recursive: true, force: true });
  renameSync(draft, join(folder, 'postgres'));
  console.log(`Restored into ${folder}. Start Mission Control to use it.`);
}
