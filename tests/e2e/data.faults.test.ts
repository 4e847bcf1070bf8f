import { test } from 'vitest';
import { createSquad, signUp } from '../support/api.ts';
import { expect, expectAccessible, screenshotVariants } from '../support/browser.ts';
import { sql } from '../support/product.ts';
import { openLive, signedInPage } from '../support/session.ts';

test('one person exports a squad, and another imports it and then deletes their account', async () => {
  const squad = await createSquad();
  await squad.owner.post('/api/tasks', { title: 'Carried over' });
  const page = await signedInPage(squad.owner.session);
  await openLive(page, `/s/${squad.slug}/settings/data`);
  await expectAccessible(page);
  await screenshotVariants(page, 'data-settings');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  const file = await (await download).path();

  const importer = await signUp('Robin');
  const other = await signedInPage(importer.session);
  await other.goto('/account');
  const choose = async (files) => {
    await expect(async () => {
      const chooser = other.waitForEvent('filechooser', { timeout: 2000 });
      await other.getByRole('button', { name: 'Choose a file' }).click();
      await (await chooser).setFiles(files);
    }).toPass();
  };
  await choose({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{"a"') });
  await expect(other.getByText('notes.json is not a squad export')).toBeVisible();
  await expectAccessible(other);
  await screenshotVariants(other, 'account');
  await choose(file);
  await expect(other.getByText('Carried over').first()).toBeVisible();

  await other.getByRole('button', { name: 'account menu' }).click();
  await other.getByRole('menuitem', { name: 'Your account' }).click();
  await other.getByRole('button', { name: 'Delete account' }).click();
  await other.getByLabel('Type your email address').fill(importer.email);
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await expect(other).toHaveURL(/sign-in/);
  expect(await sql`select from auth.users where id = ${importer.userId}`).toHaveLength(0);
});
