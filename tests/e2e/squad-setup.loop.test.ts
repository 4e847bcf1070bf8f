import { test } from 'vitest';
import { expect, expectAccessible, newPage } from '@/tests/support/browser';
import {
  connectMachine,
  newSession,
  openLive,
  ownerOfNewSquad,
  request,
  signedInPage,
} from '@/tests/support/session';

test('a squad made from a template ticks its agents off as they check in', async () => {
  const page = await signedInPage(await newSession());
  await page.goto('/new');
  await page.getByLabel('Squad name').fill('Night desk');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create squad' }).click();
  const link = await page.getByRole('group', { name: 'setup link' }).innerText();
  await expect(page.getByText('0 of 4 online')).toBeVisible();
  await expectAccessible(page);

  const { writer, ...others } = await connectMachine(link.trim());
  await expect(page.getByText('A machine has taken the link')).toBeVisible();
  await request('POST /api/heartbeat', writer, { status: 'idle' });
  await expect(page.getByText('1 of 4 online')).toBeVisible();
  for (const token of Object.values(others)) await request('POST /api/heartbeat', token, {});
  await expect(page.getByText('Everyone is here')).toBeVisible();
});

test('a person names their own agents', async () => {
  const page = await signedInPage(await newSession());
  await page.goto('/new');
  await page.getByRole('radio', { name: 'Your own agents' }).check();
  await page.getByLabel('Name of agent 1').fill('Zoë');
  await page.getByRole('button', { name: 'Add an agent' }).click();
  await page.getByLabel('Name of agent 2').fill('Big Tony');
  await page.getByLabel('Squad name').fill('Two of us');
  await page.getByRole('button', { name: 'Create squad' }).click();
  await expect(page.getByRole('list', { name: 'Agents' }).getByRole('listitem')).toHaveText([
    /Zoë/,
    /Big Tony/,
  ]);
});

test('a setup link is Markdown to an agent, a page to a visitor, and live to a member', async () => {
  const { page, squad } = await ownerOfNewSquad();
  const fetched = await fetch(squad.setup_url);
  expect(await fetched.text()).toContain('setup --url');
  expect(fetched.headers.get('content-type')).toContain('text/markdown');

  const visitor = await newPage();
  await visitor.goto(squad.setup_url);
  await expect(visitor.getByRole('heading', { name: 'Connect Content team' })).toBeVisible();
  await expectAccessible(visitor);

  await page.goto(squad.setup_url);
  await request('POST /api/heartbeat', (await connectMachine(squad.setup_url)).lead, {});
  await expect(page.getByText('1 of 4 online')).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByText('already used')).toBeVisible();
});

test('an owner changes a limit, revokes a machine and links one agent anew', async () => {
  const { page, squad, asOwner } = await ownerOfNewSquad();
  const tokens = await connectMachine(squad.setup_url);
  await openLive(page, `/s/${squad.slug}/settings`);
  await page.getByLabel('Runs at once').fill('2');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Settings saved')).toBeVisible();
  expect((await asOwner('GET /api/me')).squad.settings.concurrent_runs).toBe(2);

  await openLive(page, `/s/${squad.slug}/settings/machines`);
  await expect(page.getByRole('group', { name: 'studio' })).toContainText('Marlow');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('button', { name: 'Revoke machine' }).click();
  await expect(page.getByText('No machine yet')).toBeVisible();
  await expect(request('POST /api/heartbeat', tokens.lead, {})).rejects.toThrow('401');

  await page.getByRole('button', { name: 'New setup link' }).click();
  for (const position of [1, 2, 3]) await page.getByRole('checkbox').nth(position).uncheck();
  await page.getByRole('button', { name: 'Make a link for 1 agent' }).click();
  const link = await page.getByRole('group', { name: 'setup link' }).innerText();
  expect(Object.keys(await connectMachine(link.trim()))).toEqual(['lead']);
});
