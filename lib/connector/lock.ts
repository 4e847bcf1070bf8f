import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';

/** How long a killed process keeps its lock. */
export const STALE_SECONDS = 12;
const stale = STALE_SECONDS * 1000;
const TRIES_PER_SECOND = 5;

export interface Lock {
  folder: string;
  name: 'work' | 'setup' | 'listener' | 'reporter' | 'git';
}

function pathOf({ folder, name }: Lock): string {
  return join(folder, name);
}

export function isHeld(lock: Lock): boolean {
  return lockfile.checkSync(pathOf(lock), { stale, realpath: false });
}

/**
 * Runs the job under the lock, and says whether it got the lock in time.
 * The job's signal fires if the lock is taken away, as it can be while a laptop sleeps.
 */
export async function withLock(
  lock: Lock,
  waitSeconds: number,
  job: (lost: AbortSignal) => Promise<unknown>,
): Promise<boolean> {
  mkdirSync(lock.folder, { recursive: true, mode: 0o700 });
  const lost = new AbortController();
  const pause = 1000 / TRIES_PER_SECOND;
  const release = await lockfile
    .lock(pathOf(lock), {
      stale,
      update: 2000,
      realpath: false,
      retries: { retries: waitSeconds * TRIES_PER_SECOND, factor: 1, minTimeout: pause },
      onCompromised: (error) => lost.abort(error),
    })
    .catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
    });
  if (!release) return false;
  try {
    await job(lost.signal);
    return true;
  } finally {
    if (!lost.signal.aborted) await release();
  }
}
