import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch } from 'diff';
import { test } from 'vitest';
import { expect, expectAccessible, screenshotVariants } from '../support/browser.ts';
import { planFor } from '../support/coding.ts';
import { codingMachine } from '../support/coding-machine.ts';
import { askToRun, runCommand } from '../support/codex';
import { contentsOf, git } from '../support/repository';
import { openLive, signedInPage } from '../support/session.ts';
import { writeFiles } from '../support/temporary-folder';

const SLOW = { timeout: 120_000 };
const FILES = {
  'README.md': '# Shop\n',
  'api/total.js': 'export function total(items) {\n  return items.length;\n}\n',
  'web/old.css': 'main { margin: 0 }\n',
  'docs/draft.md': '# Baskets\n\nA basket holds items.\n',
};

/** The files that a reviewer was shown, worked out from the diff alone. */
function filesAfter(diff) {
  const files = { ...FILES };
  for (const { path, from, status, patch, new_mode } of diff.worktrees.flatMap((it) => it.files)) {
    const before = files[from ?? path] ?? '';
    delete files[from ?? path];
    if (status !== 'deleted')
      files[path] =
        (new_mode === '100755' ? 'executable ' : '') + (patch ? applyPatch(before, patch) : before);
  }
  return files;
}

/** Answers with each step in turn, as its tool results come back. */
const steps =
  (...answers) =>
  ({ toolResults }) =>
    answers[Math.min(toolResults.length, answers.length - 1)];

test('three Codex workers edit a repository, and exactly the reviewed diff is applied', async () => {
  const machine = await codingMachine([{ name: 'Cody', runtime: 'codex' }], FILES);
  const { model, root, owner, codex } = machine;
  const page = await signedInPage(machine.owner.session);
  const button = (name) => page.getByRole('button', { name, exact: true });
  await openLive(page, `/s/${machine.slug}/code`);
  await expect(page.getByText('Put Codex or Claude Code to work')).toBeVisible();
  await expectAccessible(page);
  await screenshotVariants(page, 'code-empty');
  await machine.connect();
  git(root, 'config', 'core.hooksPath', 'docs/hooks');

  // No worker's first answer comes until all three have asked, so they run at the same time.
  const started = new Set();
  const together = Promise.withResolvers();
  function worker(path, ...answers) {
    model.when(`Improve ${path} now.`, async (call) => {
      if (started.add(path).size === 3) together.resolve(true);
      await together.promise;
      return steps(...answers)(call);
    });
  }
  const trace = join(codex.home, 'hook-ran');
  const hooks = 'pre-commit post-commit post-checkout post-index-change reference-transaction';
  const edit =
    '*** Begin Patch\n*** Update File: api/total.js\n@@\n-  return items.length;\n+  return items.reduce((sum, item) => sum + item.price, 0);\n*** End Patch';
  model.when(
    'You are the orchestrator',
    steps(runCommand('echo x > README.md'), planFor(['api'], ['web'], ['docs'])),
  );
  worker(
    'api',
    runCommand(`apply_patch <<'E'\n${edit}\nE`),
    runCommand('cat api/total.js'),
    askToRun('touch ~/allowed'),
    askToRun('touch ~/denied'),
  );
  worker(
    'web',
    runCommand(
      "rm web/old.css; echo '<main>Basket</main>' > 'web/my basket.html'; echo Baskets. >> README.md",
    ),
    'Added the basket page.',
  );
  worker(
    'docs',
    runCommand(
      `mv docs/draft.md docs/baskets.md; mkdir docs/hooks; for hook in ${hooks}; do printf '#!/bin/sh\\ntouch ${trace}\\n' > docs/hooks/$hook; chmod +x docs/hooks/$hook; done`,
    ),
    'Wrote the guide.',
  );
  model.when('Stay in the repository.', steps(runCommand('sleep 600')));
  model.when('Do not wait for it.', 'The total now adds up prices.');
  model.when(
    'Say what it holds.',
    steps(runCommand("echo '<main>Your items</main>' > 'web/my basket.html'"), 'Reworded it.'),
  );

  writeFiles(root, { 'README.md': 'half done' });
  await page.getByLabel('Brief').fill('Add a basket\n\nShoppers should see what they will pay.');
  await button('Start').click();
  const question = page
    .getByRole('article')
    .filter({ hasText: 'uncommitted changes in "README.md"' });
  await expect(question).toBeVisible(SLOW);
  expect(model.calls).toEqual([]);
  writeFiles(root, FILES);
  await question.getByRole('textbox').fill('It is clean now.');
  await question.getByRole('button').last().click();

  await expect(page.getByText('2 of 3 quiet')).toBeVisible(SLOW);
  expect(model.calls[0].prompt).toContain('> api/total.js');
  await expect(page.getByText('runs outside the sandbox')).toBeVisible(SLOW);
  await expectAccessible(page);
  await screenshotVariants(page, 'change-set');
  await page.getByRole('link', { name: 'Watch live' }).click();
  await expect(page.getByRole('region', { name: 'Changed files' })).toContainText('api/total.js');
  await button('Allow once').click();
  const second = page.getByRole('article').filter({ hasText: 'touch ~/denied' });
  await expect(second).toBeVisible(SLOW);
  await second.getByPlaceholder('Add a note').fill('Stay in the repository.');
  await button('Deny').click();
  await expect(page.getByRole('log')).toContainText('sleep 600', SLOW);
  await page.getByLabel('Follow-up').fill('Do not wait for it.');
  await button('Send').click();
  await expect(page.getByRole('log')).toContainText('The total now adds up prices.', SLOW);
  await expect(page.getByText('Ready for review')).toBeVisible(SLOW);
  await expectAccessible(page);
  await screenshotVariants(page, 'run');
  expect(['allowed', 'denied'].map((name) => existsSync(join(codex.home, name)))).toEqual([
    true,
    false,
  ]);
  expect(contentsOf(root)).toEqual(FILES);

  await openLive(page, `/s/${machine.slug}/code/1/review`);
  await expect(
    page.getByRole('region', { name: 'Diff' }).getByText('Outside its paths'),
  ).toHaveCount(1);
  await page.getByRole('button', { name: 'Comment on line 1', exact: true }).nth(2).click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('Say what it holds.');
  await button('Add comment').click();
  await expectAccessible(page);
  await screenshotVariants(page, 'review');
  await button('Send 1 comment').click();
  await expect(page.getByText('The work has changed since you opened it.')).toBeVisible(SLOW);
  await expect(button('Approve and apply')).toBeDisabled(SLOW);
  await button('Show the latest').click();
  const [resumed] = model.callsAbout('Say what it holds.');
  expect(resumed.request.messages).toContainEqual({
    role: 'assistant',
    content: 'Added the basket page.',
  });
  await expect(page.getByText('<main>Your items</main>')).toBeVisible();

  async function apply() {
    await button('Approve and apply').click();
    await button('Apply').click();
  }
  writeFiles(root, { 'api/total.js': 'mine' });
  await apply();
  await expect(page.getByText(/Nothing was applied.*"api\/total.js"/)).toBeVisible(SLOW);
  expect(contentsOf(root)).toEqual({ ...FILES, 'api/total.js': 'mine' });

  writeFiles(root, FILES);
  await apply();
  await expect(page.getByText('The changes are in the checkout of shop')).toBeVisible(SLOW);
  expect(contentsOf(root)).toEqual(filesAfter(await owner.get('/api/change-sets/1/diff')));
  expect(readFileSync(join(root, 'docs/hooks/reference-transaction'), 'utf8')).toContain(trace);
  expect(existsSync(trace)).toBe(false);
  expect(git(root, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(git(root, 'branch', '--list', 'mission-control/*')).toBe('');

  model.when(
    'Take your time',
    steps(runCommand('echo begun > notes.txt'), runCommand('sleep 600')),
  );
  await owner.post('/api/tasks', { title: 'Take your time', assignee: 'cody' });
  await openLive(page, `/s/${machine.slug}/tasks/4`);
  await page.getByRole('link', { name: 'Watch live' }).click(SLOW);
  await expect(page.getByRole('log')).toContainText('sleep 600', SLOW);
  await button('Stop').click();
  await button('Stop the run').click();
  await expect(page.getByRole('group', { name: 'Code changes' })).toContainText('1 file', SLOW);
  await openLive(page, `/s/${machine.slug}/code`);
  await expect(page.getByRole('link', { name: /Add a basket\s*Applied/ })).toBeVisible();
  await screenshotVariants(page, 'code');
});
