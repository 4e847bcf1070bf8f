// Node strips no types below node_modules, and an installed package may be read-only. So it is
// built and run in a copy, whose node_modules links to the packages that npm installed with it.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cacheFolder } from './programs.mjs';
import { SetupError } from './terminal.mjs';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs
    .readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * Where npm put a dependency: inside the package, or hoisted beside it.
 * @param {string} root
 * @param {string} name
 */
function findDependency(root, name) {
  const found = createRequire(join(root, 'package.json'))
    .resolve.paths(name)
    ?.map((folder) => join(folder, name))
    .find((path) => fs.existsSync(path));
  if (!found)
    throw new SetupError(`The package ${name} is missing. Install Mission Control again.`);
  return fs.realpathSync(found);
}

/**
 * The folder to run the package at `root` from. Each version of its files has its own.
 * @param {string} root
 * @param {{ files: string[], dependencies: Record<string, string> }} manifest
 * @returns {string}
 */
export function workingCopy(root, manifest) {
  const entries = ['package.json', ...manifest.files];
  const links = Object.keys(manifest.dependencies).map((name) => ({
    name,
    target: findDependency(root, name),
  }));
  const hash = createHash('sha256').update(JSON.stringify(links));
  for (const file of entries.flatMap((entry) => filesAt(join(root, entry)))) {
    hash.update(`\0${file}\0`).update(fs.readFileSync(file));
  }
  const copy = join(cacheFolder(), `app-${hash.digest('hex').slice(0, 12)}`);
  if (fs.existsSync(copy)) return copy;

  // Made under another name, so that an interrupted copy is never taken for a whole one.
  const draft = `${copy}.${process.pid}`;
  for (const { name, target } of links) {
    const link = join(draft, 'node_modules', name);
    fs.mkdirSync(dirname(link), { recursive: true });
    fs.symlinkSync(target, link);
  }
  for (const entry of entries)
    fs.cpSync(join(root, entry), join(draft, entry), { recursive: true });
  try {
    fs.renameSync(draft, copy);
  } catch (error) {
    fs.rmSync(draft, { recursive: true });
    // Another command, started at the same moment, has made the same copy.
    if (!fs.existsSync(copy)) throw error;
  }
  return copy;
}
