import {
  chmodSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { applyWork } from '@/lib/connector/git/apply';
import { readDiff } from '@/lib/connector/git/read-diff';
import { locateRepository } from '@/lib/connector/git/repositories';
import { openGit } from '@/lib/connector/git/run-git';
import { swapFiles, undoSwap } from '@/lib/connector/git/swap-files';
import {
  describeWorktree,
  ensureWorktree,
  removeWorktree,
  snapshot,
} from '@/lib/connector/git/worktree';
import { commitFiles, contentsOf, git } from '../support/repository';
import { temporaryFolder, writeFiles } from '../support/temporary-folder';

const POEM = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join('');

async function checkout() {
  const folder = temporaryFolder();
  const root = join(folder, 'my shop é');
  const base = commitFiles(root, {
    'a.txt': 'a\n',
    'poem.txt': POEM,
    'lib/b.txt': 'b\n',
    'run.sh': 'x\n',
    plain: 'p\n',
  });
  const repository = { name: 'shop', ...(await locateRepository(root)) };
  async function work(name, edit) {
    const worktree = describeWorktree(repository, join(folder, name), base);
    await ensureWorktree(worktree);
    if (typeof edit === 'function') edit(worktree.root);
    else writeFiles(worktree.root, edit);
    return { ...worktree, ...(await snapshot(worktree)) };
  }
  const apply = (works, commit = () => {}) =>
    applyWork(repository, join(repository.gitDir, 'staging'), works, commit);
  async function expectRefusal(works, reason, commit = undefined) {
    const state = () => [contentsOf(root), git(root, 'ls-files', '--stage')];
    const before = state();
    await expect(apply(works, commit)).rejects.toThrow(reason);
    expect(state()).toEqual(before);
  }
  return { folder, root, repository, work, apply, expectRefusal };
}

test('new, deleted, renamed, binary and oddly named files arrive exactly as they were reviewed', async () => {
  const { root, repository, work, apply } = await checkout();
  const done = await work('one', (at) => {
    renameSync(join(at, 'poem.txt'), join(at, 'verse "1".txt'));
    for (const path of ['lib', 'plain', 'a.txt']) rmSync(join(at, path), { recursive: true });
    symlinkSync('run.sh', join(at, 'a.txt'));
    chmodSync(join(at, 'run.sh'), 0o755);
    writeFiles(at, {
      lib: 'was a folder',
      'plain/inside': 'crlf \r\n',
      '-rf *\n日本.txt': 'diff --git a/x b/x\n',
      ':(top)': '',
    });
    writeFileSync(join(at, 'logo.png'), Buffer.from([137, 0, 255, 1]));
  });
  const files = await readDiff(await openGit(repository), done.base, done.commit);
  expect(Object.fromEntries(files.map((file) => [file.path, file]))).toMatchObject({
    'verse "1".txt': { status: 'renamed', from: 'poem.txt', patch: '' },
    'logo.png': { status: 'added', binary: true },
    'a.txt': { new_mode: '120000', added: 1, removed: 1 },
    'lib/b.txt': { status: 'deleted', patch: '@@ -1 +0,0 @@\n-b\n' },
    'run.sh': { old_mode: '100644', new_mode: '100755' },
    '-rf *\n日本.txt': { patch: '@@ -0,0 +1 @@\n+diff --git a/x b/x\n' },
  });
  await apply([done]);
  expect(contentsOf(root)).toEqual(contentsOf(done.root));
});

test('a commit elsewhere in the same file merges, and one on the same line is refused', async () => {
  const { root, work, apply, expectRefusal } = await checkout();
  const far = await work('far', { 'poem.txt': POEM.replace('line 25', 'theirs') });
  const near = await work('near', { 'poem.txt': POEM.replace('line 2\n', 'theirs\n') });
  commitFiles(root, { 'poem.txt': POEM.replace('line 2\n', 'mine\n') });
  await expectRefusal([far, near], /near conflict.*"poem.txt"/);
  await apply([far]);
  expect(contentsOf(root)['poem.txt']).toMatch(/mine[^]*theirs/);
});

test.each([
  ['an edit', (root) => writeFiles(root, { 'a.txt': 'mine' })],
  ['a deletion', (root) => rmSync(join(root, 'a.txt'))],
  ['an untracked file', (root) => writeFiles(root, { 'new.txt': 'mine' })],
  ['an ignored file', (root) => writeFiles(root, { 'new.txt': 'mine', '.gitignore': 'new.txt' })],
  ['a staged change', (root) => git(root, 'rm', '--cached', 'a.txt')],
  [
    'an edit that git was told to overlook',
    (root) => {
      git(root, 'update-index', '--assume-unchanged', 'a.txt');
      writeFiles(root, { 'a.txt': 'mine' });
    },
  ],
])('%s in the way leaves the checkout untouched', async (_, dirty) => {
  const { root, work, expectRefusal } = await checkout();
  const done = await work('one', { 'a.txt': 'theirs', 'new.txt': 'theirs', 'lib/b.txt': 'theirs' });
  dirty(root);
  await expectRefusal([done], /uncommitted changes in: "(a|new).txt"\.$/);
});

test('nothing is written through a symbolic link', async () => {
  const { folder, root, work, expectRefusal } = await checkout();
  const done = await work('one', { 'out/file': 'x' });
  mkdirSync(join(folder, 'elsewhere'));
  symlinkSync(join(folder, 'elsewhere'), join(root, 'out'));
  await expectRefusal([done], /through a symbolic link/);
  expect(contentsOf(join(folder, 'elsewhere'))).toEqual({});
});

test('a failure part of the way through puts every file back', async () => {
  const { root, work, expectRefusal } = await checkout();
  const done = await work('one', { 'a.txt': 'theirs', 'deep/er/file': 'x', 'z/file': 'x' });
  await expectRefusal([done], 'The disk is full.', () => {
    throw new Error('The disk is full.');
  });
  writeFiles(root, { z: 'my file' });
  await expectRefusal([done], 'z is not a folder.');
  expect(existsSync(join(root, 'deep'))).toBe(false);
});

test('an apply that a crash cut short is undone', () => {
  const root = temporaryFolder({ kept: 'old', gone: 'old' });
  const staging = temporaryFolder({ 'new/kept': 'new', 'new/added': 'new' });
  swapFiles(root, staging, { outgoing: ['kept', 'gone'], incoming: ['kept', 'added'] });
  undoSwap(root, staging);
  expect(contentsOf(root)).toEqual({ kept: 'old', gone: 'old' });
});

test('no hook, monitor, filter or diff program runs, whoever set it up', async () => {
  const { folder, root, repository, work, apply } = await checkout();
  const [program, trace] = [join(folder, 'program'), join(folder, 'ran')];
  const script = `#!/bin/sh\ntouch '${trace}'\n`;
  writeFiles(folder, { program: script }, 0o755);
  for (const hook of ['post-checkout', 'post-index-change', 'reference-transaction']) {
    writeFiles(root, { [`.git/hooks/${hook}`]: script }, 0o755);
  }
  for (const key of [
    'core.fsmonitor',
    'filter.x.clean',
    'filter.x.smudge',
    'diff.x.textconv',
    'diff.external',
  ]) {
    git(root, 'config', key, program);
  }
  const done = await work('one', (at) => {
    rmSync(join(at, '.git'));
    for (const own of [join(at, 'nested'), at]) {
      writeFiles(own, { '.gitattributes': '* filter=x diff=x\n', 'a.txt': 'theirs' });
      git(own, 'init', '-q');
      git(own, 'config', 'core.fsmonitor', program);
    }
  });
  expect(done.nested).toEqual(['nested/']);
  await readDiff(await openGit(repository), done.base, done.commit);
  await apply([done]);
  await removeWorktree(done, { keepBranch: false });
  expect(contentsOf(root)['a.txt']).toBe('theirs');
  expect(existsSync(trace)).toBe(false);
});

test('a worktree whose folder was deleted comes back from its branch', async () => {
  const done = await (await checkout()).work('one', { 'a.txt': 'theirs' });
  rmSync(done.root, { recursive: true });
  expect((await snapshot(done)).commit).toBe(done.commit);
  expect(contentsOf(done.root)['a.txt']).toBe('theirs');
});
