import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { exitWithError, progress, SetupError } from './bootstrap/terminal.mjs';
import { USAGE } from './bootstrap/usage.mjs';
import { buildApp, buildConnector } from './build.ts';
import { backUp } from './commands/backup.ts';
import { invite } from './commands/invite.ts';
import { resetPassword } from './commands/reset-password.ts';
import { restore } from './commands/restore.ts';
import { type DataFolder, loadSecrets } from './data-folder.ts';
import { eraseDatabase } from './database/server.ts';
import { loadNextApp } from './next-app.ts';
import { serve } from './serve.ts';
import { type LaunchSettings, readSettings, ROOT } from './settings.ts';
import { writeMigrations } from './write-migrations.ts';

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
  if (!settings.MC_PUBLIC_URL && ['0.0.0.0', '::'].includes(settings.HOST)) {
    progress('MC_PUBLIC_URL is not set, so links and sign-in work only on this machine');
  }
  const listening = publicUrl === localUrl ? '' : ` (listening on ${localUrl})`;
  console.log(`\nMission Control is ready at ${publicUrl}${listening}\nPress Ctrl-C to stop it.\n`);
}

async function main([command, argument, ...extra]: string[]): Promise<void> {
  if ([command, argument].includes('--help')) return console.log(USAGE);
  const settingsFile = join(ROOT, '.env.local');
  if (existsSync(settingsFile)) process.loadEnvFile(settingsFile);
  const settings = readSettings(process.env);

  if (extra.length > 0) throw new SetupError(USAGE);
  if (command === 'dev' && (!argument || argument === '--reset')) {
    return start(settings, { dev: true, reset: Boolean(argument) });
  }
  if (!argument) {
    if (command === 'start') return start(settings);
    if (command === 'compile') return buildApp();
    if (command === 'invite') return invite(settings);
  } else if (!argument.startsWith('-')) {
    // INIT_CWD is the folder that the command was typed in.
    const file = resolve(process.env.INIT_CWD ?? '', argument);
    if (command === 'backup') return backUp(settings, file);
    if (command === 'restore') return restore(settings, file);
    if (command === 'reset-password') return resetPassword(settings, argument);
  }
  throw new SetupError(USAGE);
}

main(process.argv.slice(2)).catch(exitWithError);
