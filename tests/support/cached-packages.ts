import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/**
 * Installs programs that are hundreds of megabytes, and no dependency of the product, in the
 * user's cache. Gives the folder of their commands.
 */
export async function cachedPackages(name: string, packages: string[]) {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'mission-control');
  const folder = join(cache, name);
  if (!existsSync(folder)) {
    await mkdir(cache, { recursive: true });
    const staging = await mkdtemp(`${folder}-`);
    await promisify(execFile)('npm', ['install', '--prefix', staging, '--no-audit', ...packages]);
    await rename(staging, folder).catch(async (error) => {
      await rm(staging, { recursive: true });
      if (!existsSync(folder)) throw error;
    });
  }
  return join(folder, 'node_modules', '.bin');
}
