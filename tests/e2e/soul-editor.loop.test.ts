import { test } from 'vitest';
import { expect, expectAccessible } from '@/tests/support/browser';
import { connectMachine, openLive, ownerOfNewSquad, request } from '@/tests/support/session';

test('an edited SOUL.md reaches its agent, and the agent’s own edit can be adopted', async () => {
  const { page, squad, asOwner } = await ownerOfNewSquad();
  const { lead } = await connectMachine(squad.setup_url);
  const { soul_hash } = await asOwner('GET /api/agents/lead');
  await openLive(page, `/s/${squad.slug}/agents`);
  await request('POST /api/heartbeat', lead, { status: 'working', current: 'Planning', soul_hash });
  const row = page.getByRole('link', { name: /Marlow/ });
  await expect(row).toContainText(/Working.*Planning/);
  await expectAccessible(page);
  await row.click();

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
  const { soul_sync } = await request('POST /api/heartbeat', lead, { soul_hash });
  expect(soul_sync.content).toBe('# Marlow\nAnswer in haiku.');
  await request('POST /api/heartbeat', lead, { soul_hash: soul_sync.hash });
  await expect(page.getByText('In sync')).toBeVisible();

  await request('POST /api/agents/lead/soul-versions', lead, { content: 'Answer in limericks.' });
  await page.getByRole('listitem').filter({ hasText: 'Offered' }).getByRole('button').click();
  await page.getByRole('button', { name: 'Adopt this version' }).click();
  await expect(editor).toHaveValue('Answer in limericks.');
});

test('an edit made elsewhere is pointed out, and typed text is kept', async () => {
  const { page, squad, asOwner } = await ownerOfNewSquad();
  await openLive(page, `/s/${squad.slug}/agents/writer`);
  await page.getByLabel('SOUL.md text').fill('Mine');
  await asOwner('PATCH /api/agents/writer', { soul: 'Theirs' });
  await expect(page.getByText('changed while you were editing')).toBeVisible();
  await expect(page.getByLabel('SOUL.md text')).toHaveValue('Mine');

  await page.getByRole('button', { name: 'Issue a token' }).click();
  await page.getByRole('button', { name: 'Issue token' }).click();
  const token = await page.getByRole('group', { name: 'agent token' }).innerText();
  expect((await request('GET /api/me', token.trim())).handle).toBe('writer');
});
