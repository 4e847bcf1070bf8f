import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { readText } from '../files';

export interface Place {
  /** Stays on this machine. */
  root: string;
  project: string;
  worktree?: string;
  branch?: string;
}

/** Reads git's files and runs no git, since the folder's settings are not ours to trust. */
export function placeOf(cwd: string, root = resolve(cwd)): Place {
  const marker = join(root, '.git');
  const found = statSync(marker, { throwIfNoEntry: false });
  if (!found?.isFile() && !existsSync(join(marker, 'HEAD'))) {
    return dirname(root) === root
      ? { root: cwd, project: basename(cwd) }
      : placeOf(cwd, dirname(root));
  }
  const link = found?.isFile() ? /^gitdir: (.+)/.exec(readText(marker) ?? '')?.[1] : undefined;
  const gitDir = resolve(root, link?.trim() ?? '.git');
  const branch = /^ref: refs\/heads\/(.+)/.exec(readText(join(gitDir, 'HEAD')) ?? '')?.[1];
  const main = /([^/]+?)\/?\.git\/worktrees\/[^/]+$/.exec(gitDir)?.[1];
  return { root, branch, project: main ?? basename(root), worktree: main && basename(root) };
}

/** A path within the project, or only the name of a file outside it. */
export function shortPath(path: string, cwd: string, { root }: Place): string {
  const inside = relative(root, resolve(cwd, path));
  return inside.startsWith('../') || isAbsolute(inside) ? `…/${basename(path)}` : inside;
}
