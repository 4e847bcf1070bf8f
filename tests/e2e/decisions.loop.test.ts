import { test } from 'vitest';
import { createSquad } from '@/tests/support/api';
import { expect, expectAccessible, PHONE } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';

test('on a phone, a person answers a question and returns work with a note', async () => {
  const squad = await createSquad();
  const page = await signedInPage(squad.owner.session, { viewport: PHONE });
  const { writer } = squad.agents;
  const { handle: reviewer } = await squad.owner.get('/api/me');
  const task = await squad.owner.post('/api/tasks', {
    title: 'Launch post',
    assignee: 'writer',
    reviewer,
  });
  const claim = () => writer.post(`/api/tasks/${task.id}/claim`, {});
  await openLive(page, `/s/${squad.slug}/inbox`);

  await writer.post(`/api/runs/${(await claim()).run_id}/block`, {
    question: 'Who reads it?',
  });
  await page.getByLabel('Your answer').fill('Beekeepers');
  await expectAccessible(page);

  await page.context().setOffline(true);
  await expect(page.getByText('You are offline')).toBeVisible();
  await page.getByRole('button', { name: 'Send answer' }).click();
  await expect(page.getByText('could not be reached')).toBeVisible();
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Send answer' }).click();
  await expect(page.getByText('Nothing needs you')).toBeVisible();

  const resumed = await claim();
  expect(resumed.prompt).toContain('Beekeepers');
  await writer.post(`/api/runs/${resumed.run_id}/complete`, { result: 'A first draft.' });
  const sendBack = page.getByRole('article').getByRole('button').last();
  await sendBack.click();
  await expect(page.getByText('needs a note')).toBeVisible();
  await page.getByLabel('Note', { exact: true }).fill('Shorter, please');
  await sendBack.click();
  await expect(page.getByText('Nothing needs you')).toBeVisible();
  expect((await claim()).prompt).toContain('Shorter, please');

  await page.getByRole('radio', { name: 'Settled' }).click();
  await expect(page.getByRole('article')).toContainText(['Shorter, please', 'Beekeepers']);
});
