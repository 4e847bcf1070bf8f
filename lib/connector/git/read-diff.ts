import type { InputOf } from '@/lib/api/routes';
import { asText, fields, type Git } from './run-git';

type ChangedFile = InputOf<'PUT /api/worktrees/:id/diff'>['files'][number];

export interface Change {
  oldMode: string;
  newMode: string;
  oldId: string;
  letter: string;
  path: string;
  from?: string;
}

export const NO_FILE = '000000';
export const PLAIN_DIFF = ['diff-tree', '-r', '--no-ext-diff', '--no-textconv'];
const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted', R: 'renamed' };

/** Reads the output of `--raw -z`. */
export function readChanges(raw: string): Change[] {
  const rest = fields(raw).reverse();
  const changes: Change[] = [];
  for (let heading = rest.pop(); heading; heading = rest.pop()) {
    const [oldMode = '', newMode = '', oldId = '', , status = ''] = heading.slice(1).split(' ');
    const from = status.startsWith('R') ? rest.pop() : undefined;
    changes.push({
      oldMode,
      newMode,
      oldId,
      letter: status.charAt(0),
      from,
      path: rest.pop() ?? '',
    });
  }
  return changes;
}

export async function readDiff(git: Git, base: string, commit: string): Promise<ChangedFile[]> {
  const changes = readChanges(await git([...PLAIN_DIFF, '-M', '--raw', '-z', base, commit]));
  // Every line of a file's content has a prefix, so none can pass for a heading.
  const patches = (await git([...PLAIN_DIFF, '-M', '-p', base, commit]))
    .split(/(?:^|\n)diff --git /)
    .slice(1)
    .reverse();

  return changes.map(({ oldMode, newMode, letter, path, from }) => {
    // A file that became a link, or the reverse, is a deletion and an addition.
    const own = letter === 'T' ? [patches.pop(), patches.pop()] : [patches.pop()];
    const hunks = own.map((patch = '') => /\n(@@ [^]*?)\n?$/.exec(patch)?.[1]).filter(Boolean);
    const patch = asText(hunks.map((text) => `${text}\n`).join('')).replaceAll('\0', '␀');
    const count = (sign: string) => patch.split(`\n${sign}`).length - 1;
    return {
      path: asText(path),
      from: from === undefined ? null : asText(from),
      status: STATUSES[letter] ?? 'modified',
      old_mode: oldMode,
      new_mode: newMode,
      binary: own.some((text) => text?.includes('\nBinary files ')),
      added: count('+'),
      removed: count('-'),
      patch,
    };
  });
}
