import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { SetupError } from './bootstrap/terminal.mjs';

const LOCK_SOCKET = 'mission-control.sock';
const SECRETS_FILE = 'secrets.json';
const HANDOVER_MS = 3000;
const ANSWER_MS = 10_000;

export const secretsSchema = z.object({
  adminPassword: z.string(),
  ownerPassword: z.string(),
  jwtSecret: z.string(),
  publishableKey: z.string(),
  secretKey: z.string(),
});
export type Secrets = z.infer<typeof secretsSchema>;

/** What the process that holds a data folder tells others about itself. */
export interface Holder {
  pid?: number;
  publicUrl?: string;
  databasePort?: number;
}

export interface DataFolder {
  path: string;
  holder: Holder;
  release(): void;
}

/** A socket's path is limited to about 100 bytes, so ours is named from inside its folder. */
function inFolder<T>(folder: string, action: () => T): T {
  const previous = process.cwd();
  process.chdir(folder);
  try {
    return action();
  } finally {
    process.chdir(previous);
  }
}

/** Who holds the folder, if anyone. A suspended or very busy holder tells us nothing more. */
export async function findHolder(folder: string): Promise<Holder | undefined> {
  if (!existsSync(join(folder, LOCK_SOCKET))) return undefined;
  const signal = AbortSignal.timeout(ANSWER_MS);
  const socket = inFolder(folder, () => connect({ path: LOCK_SOCKET, signal }));
  return (json(socket) as Promise<Holder>).catch(() => (signal.aborted ? {} : undefined));
}

async function tryToListen(lock: Server, folder: string): Promise<boolean> {
  inFolder(folder, () => lock.listen(LOCK_SOCKET));
  try {
    await once(lock, 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

function alreadyRunning(path: string, { pid, publicUrl }: Holder): SetupError {
  const who = pid ? `process ${pid}, ${publicUrl ?? 'still starting'}` : 'it may be suspended';
  return new SetupError(
    `Mission Control is already running on the data in ${path} (${who}). ` +
      'Stop it, or give this one its own MC_DATA_DIR and PORT.',
  );
}

/** Takes the folder for this process. The lock is a socket, so it ends when we do, however we do. */
export async function lockDataFolder(path: string): Promise<DataFolder> {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot keep data in ${path} (${(error as Error).message}). Check MC_DATA_DIR.`,
    );
  }

  const holder: Holder = { pid: process.pid };
  const lock = createServer((socket) => {
    socket.on('error', () => socket.destroy()).end(JSON.stringify(holder));
  });
  // A command that has done its work must be free to end.
  lock.unref();
  const release = () => rmSync(join(path, LOCK_SOCKET), { force: true });

  // A server that was just told to stop needs a moment to let go.
  const deadline = Date.now() + HANDOVER_MS;
  while (!(await tryToListen(lock, path))) {
    const other = await findHolder(path);
    if (!other) release();
    else if (Date.now() < deadline) await sleep(200);
    else throw alreadyRunning(path, other);
  }
  return { path, holder, release };
}

export function saveSecrets(folder: string, secrets: Secrets): void {
  writeFileAtomic.sync(join(folder, SECRETS_FILE), JSON.stringify(secrets, null, 2), {
    mode: 0o600,
  });
}

/** This installation's secrets, made on first use. */
export function loadSecrets(folder: string): Secrets {
  const file = join(folder, SECRETS_FILE);
  if (!existsSync(file)) {
    if (existsSync(join(folder, 'postgres/data'))) {
      throw new SetupError(
        `${file} is missing, and the database beside it needs it. Restore it from a backup.`,
      );
    }
    const secret = () => randomBytes(32).toString('hex');
    const secrets: Secrets = {
      adminPassword: secret(),
      ownerPassword: secret(),
      jwtSecret: secret(),
      publishableKey: `sb_publishable_${randomBytes(16).toString('hex')}`,
      secretKey: secret(),
    };
    saveSecrets(folder, secrets);
  }
  try {
    return secretsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw new SetupError(`${file} is damaged or unreadable. Restore it from a backup.`);
  }
}
