import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './processes.mjs';
import { progress } from './terminal.mjs';

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/**
 * npm records what it installed only when it has finished, so an interrupted install is stale too.
 * @param {string} root
 * @returns {boolean}
 */
export function packagesAreStale(root) {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
}

/** @param {string} root */
export async function installPackages(root) {
  if (!packagesAreStale(root)) return;
  progress('Installing packages');
  const command = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', [...command, ...flags, '--loglevel=error'], { cwd: root });
}
