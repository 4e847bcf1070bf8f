import { test } from 'vitest';
import { createSquad, doNextRun, signUp } from '@/tests/support/api';
import { expect, expectAccessible } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';

test('an agent is hired onto the machine, edited, paused, retired and brought back, and another browser follows', async () => {
  const squad = await createSquad();
  const [page, other] = [
    await signedInPage(squad.owner.session),
    await signedInPage(squad.owner.session),
  ];
  await openLive(other, `/s/${squad.slug}/agents`);
  await openLive(page, `/s/${squad.slug}/agents`);
  const card = (handle) => other.getByRole('listitem').filter({ hasText: `@${handle}` });
  async function manage(action) {
    await page.getByRole('button', { name: 'Manage Zoë' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  }

  await page.getByRole('button', { name: 'Hire' }).click();
  await page.getByLabel('Name').fill('Zoë');
  await page.getByLabel('Handle').fill('writer');
  await page.getByLabel('Skills').fill('legal, tax,');
  await expect(page.getByLabel('Machine')).not.toHaveValue('');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Hire agent' }).click();
  await expect(page.getByRole('dialog')).toContainText('already used');
  await page.getByLabel('Handle').clear();
  await page.getByRole('button', { name: 'Hire agent' }).click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('legal, tax');
  const placed = async () =>
    (await squad.machine.post('/api/machines/heartbeat', {})).agents.map(({ handle }) => handle);
  expect(await placed()).toContain('zoe');

  await manage('Edit');
  await page.getByLabel('Department').fill('Finance');
  await page.getByLabel('Machine').selectOption('None');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(card('zoe')).toContainText('Finance');
  expect(await placed()).not.toContain('zoe');
  await manage('Pause');
  await expect(card('zoe')).toContainText('Paused');
  await manage('Retire');
  await page.getByRole('button', { name: 'Retire agent' }).click();
  await expect(card('zoe')).toBeHidden();
  await other.getByRole('radio', { name: 'Retired' }).click();
  await expect(card('zoe')).toContainText('Retired');
  await manage('Bring back');
  await expect(other.getByText('Nobody has retired')).toBeVisible();

  await other.getByRole('radio', { name: 'Active' }).click();
  await openLive(page, `/s/${squad.slug}/agents/writer`);
  await squad.owner.post('/api/tasks', { title: 'Draft the post', assignee: 'writer' });
  await expect(page.getByRole('region', { name: 'Current work' })).toContainText('Draft the post');
  await doNextRun(squad.agents.writer, 'A fine draft.');
  await expect(page.getByRole('region', { name: 'Last result' })).toContainText('A fine draft.');
  await expect(page.getByRole('region', { name: 'Trail' })).toContainText(
    /Finished #1.*Started #1/,
  );
  await expect(card('writer')).toContainText('Tasks1');
  await expectAccessible(page);
  await expectAccessible(other);
});

test('one click after sign-up, the demo squad is at work and says that it is scripted', async () => {
  const page = await signedInPage((await signUp()).session);
  await page.goto('/new');
  await page.getByRole('button', { name: 'Try the demo squad' }).click();
  await expect(page.getByRole('note', { name: 'Demo' })).toContainText('scripted');
  await expect(page.getByRole('link', { name: /Compare three delivery services/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Done' })).toContainText('customer emails');

  await page.getByRole('link', { name: 'Agents', exact: true }).first().click();
  await expect(page.getByText('Scripted', { exact: true })).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole('link', { name: /@remy/ }).click();
  await expect(page.getByRole('region', { name: 'Works with' })).toContainText('Juno');
  await page.getByRole('tab', { name: 'SOUL.md' }).click();
});
