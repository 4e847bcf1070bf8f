import { existsSync } from 'node:fs';
import { join } from 'node:path';
import postgres from 'postgres';
import { issueResetLink } from './auth/password-reset.ts';
import { exitWithError, progress, SetupError } from './bootstrap/terminal.mjs';
import { buildApp, buildConnector } from './build.ts';
import { type DataFolder, findHolder, loadSecrets } from './data-folder.ts';
import { ADMIN_ROLE } from './database/cluster.ts';
import { databaseUrl, eraseDatabase } from './database/server.ts';
import { loadNextApp } from './next-app.ts';
import { serve } from './serve.ts';
import { type LaunchSettings, readSettings, ROOT } from './settings.ts';
import { writeMigrations } from './write-migrations.ts';

const USAGE = `Usage:
  npm start                          run Mission Control (PORT=3001 npm start for another port)
  npm run dev [-- --reset]           run it with hot reloading; --reset erases the embedded database
  npm run reset-password -- <email>  print a password reset link`;

async function eraseData(folder: DataFolder | undefined): Promise<void> {
  if (!folder)
    throw new SetupError('--reset only erases the embedded database, never a Supabase project.');
  progress(`Erasing the database in ${folder.path}`);
  await eraseDatabase(join(folder.path, 'postgres'), loadSecrets(folder.path).adminPassword);
}

async function start(settings: LaunchSettings, { dev = false, reset = false } = {}): Promise<void> {
  const { localUrl, publicUrl } = await serve(settings, {
    async prepare(folder) {
      if (reset) await eraseData(folder);
      if (dev) writeMigrations();
      await (dev ? buildConnector() : buildApp());
    },
    loadApp: (address) => loadNextApp({ dev, ...address }),
  });
  const listening = publicUrl === localUrl ? '' : ` (listening on ${localUrl})`;
  console.log(`\nMission Control is ready at ${publicUrl}${listening}\nPress Ctrl-C to stop it.\n`);
}

async function printResetLink(settings: LaunchSettings, email: string): Promise<void> {
  if (settings.DATABASE_URL) {
    throw new SetupError(
      "With a Supabase project, send the reset from its dashboard's list of users.",
    );
  }
  const folder = settings.MC_DATA_DIR;
  const { publicUrl, databasePort } = (await findHolder(folder)) ?? {};
  if (!publicUrl || !databasePort) {
    throw new SetupError(
      `Mission Control is not running on the data in ${folder}. Start it first.`,
    );
  }
  const admin = postgres(databaseUrl(ADMIN_ROLE, loadSecrets(folder).adminPassword, databasePort));
  console.log(await issueResetLink(admin, publicUrl, email));
  await admin.end();
}

async function main([command, argument, ...extra]: string[]): Promise<void> {
  const settingsFile = join(ROOT, '.env.local');
  if (existsSync(settingsFile)) process.loadEnvFile(settingsFile);
  const settings = readSettings(process.env);

  if (extra.length > 0) throw new SetupError(USAGE);
  if (command === 'start' && !argument) return start(settings);
  if (command === 'dev' && (!argument || argument === '--reset')) {
    return start(settings, { dev: true, reset: Boolean(argument) });
  }
  if (command === 'reset-password' && argument) return printResetLink(settings, argument);
  throw new SetupError(USAGE);
}

main(process.argv.slice(2)).catch(exitWithError);
