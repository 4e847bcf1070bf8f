import { test } from 'vitest';
import { caller, createSquad } from '@/tests/support/api';
import { expect, expectAccessible } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';

test('an edited SOUL.md reaches its agent, and the agent’s own edit can be adopted', async () => {
  const squad = await createSquad();
  const page = await signedInPage(squad.owner.session);
  const { lead } = squad.agents;
  const { soul_hash } = await squad.owner.get('/api/agents/lead');
  await openLive(page, `/s/${squad.slug}/agents`);
  await lead.post('/api/heartbeat', { status: 'working', current: 'Planning', soul_hash });
  const row = page.getByRole('listitem').filter({ hasText: '@lead' });
  await expect(row).toContainText(/Working.*Planning/);
  await expectAccessible(page);
  await row.getByRole('link').click();
  await page.getByRole('tab', { name: 'SOUL.md' }).click();

  const editor = page.getByLabel('SOUL.md text');
  const save = page.getByRole('button', { name: 'Save' });
  await expect(page.getByText('In force', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await editor.fill('x'.repeat(20_001));
  await expect(page.getByText('1 over the limit')).toBeVisible();
  await expect(save).toBeDisabled();
  await editor.fill('# Marlow\nAnswer in haiku.');
  await page.reload();
  await save.click();
  await expect(page.getByText('Syncs at the next check-in')).toBeVisible();
  const { soul_sync } = await lead.post('/api/heartbeat', { soul_hash });
  expect(soul_sync.content).toBe('# Marlow\nAnswer in haiku.');
  await lead.post('/api/heartbeat', { soul_hash: soul_sync.hash });
  await expect(page.getByText('In sync')).toBeVisible();

  await lead.post('/api/agents/lead/soul-versions', { content: 'Answer in limericks.' });
  await page.getByRole('listitem').filter({ hasText: 'Offered' }).getByRole('button').click();
  await page.getByRole('button', { name: 'Adopt this version' }).click();
  await expect(editor).toHaveValue('Answer in limericks.');
});

test('an edit made elsewhere is pointed out, and typed text is kept', async () => {
  const squad = await createSquad();
  const page = await signedInPage(squad.owner.session);
  await openLive(page, `/s/${squad.slug}/agents/writer?tab=soul`);
  await page.getByLabel('SOUL.md text').fill('Mine');
  await squad.owner.patch('/api/agents/writer', { soul: 'Theirs' });
  await expect(page.getByText('changed while you were editing')).toBeVisible();
  await expect(page.getByLabel('SOUL.md text')).toHaveValue('Mine');

  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Rotate the token' }).click();
  await page.getByRole('button', { name: 'Issue token' }).click();
  const token = await page.getByRole('group', { name: 'agent token' }).innerText();
  expect((await caller(token.trim()).get('/api/me')).handle).toBe('writer');
});
