import { test } from 'vitest';
import { contentTeam } from '@/lib/templates/content-team';
import { caller, createSquad, signUp } from '@/tests/support/api';
import { expect, expectAccessible, newPage } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';

/** Spends a setup link as a machine would, and returns a caller for each agent. */
async function connectMachine(link: string) {
  const { agents } = await caller(null).post(`/api${new URL(link).pathname}`, {
    machine_id: crypto.randomUUID(),
    name: 'studio',
  });
  return Object.fromEntries(agents.map(({ handle, token }) => [handle, caller(token)]));
}

test('a squad made from a template ticks its agents off as they check in', async () => {
  const page = await signedInPage((await signUp()).session);
  await page.goto('/new');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Content team' }).click();
  await page.getByRole('button', { name: 'Create squad' }).click();
  const link = await page.getByRole('group', { name: 'setup link' }).innerText();
  await expect(page.getByText('0 of 4 online')).toBeVisible();
  await expectAccessible(page);

  const { writer, ...others } = await connectMachine(link.trim());
  await expect(page.getByText('A machine has taken the link')).toBeVisible();
  await expect(page.getByRole('group', { name: 'check-in command' })).toContainText(
    '/api/heartbeat',
  );
  await writer.post('/api/heartbeat', { status: 'idle' });
  await expect(page.getByText('1 of 4 online')).toBeVisible();
  for (const agent of Object.values(others)) await agent.post('/api/heartbeat', {});
  await expect(page.getByText('Everyone is here')).toBeVisible();
});

test('a person names their own agents', async () => {
  const page = await signedInPage((await signUp()).session);
  await page.goto('/new');
  await page.getByRole('button', { name: 'Build it by hand' }).click();
  for (const name of ['Zoë', 'Big Tony']) {
    await page.getByRole('button', { name: 'Add an agent' }).click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByRole('button', { name: 'Save' }).click();
  }
  await page.getByRole('button', { name: 'Create squad' }).click();
  await expect(
    page.getByRole('list', { name: 'Agents', exact: true }).getByRole('listitem'),
  ).toHaveText([/Zoë/, /Big Tony/]);
});

test('a setup link is Markdown to an agent, a page to a visitor, and live to a member', async () => {
  const squad = await createSquad(contentTeam.spec.agents, { connect: false });
  const page = await signedInPage(squad.owner.session);
  const fetched = await fetch(squad.setup_url);
  expect(await fetched.text()).toContain('setup --url');
  expect(fetched.headers.get('content-type')).toContain('text/markdown');

  const visitor = await newPage();
  await visitor.goto(squad.setup_url);
  await expect(visitor.getByRole('heading', { name: 'Connect Test squad' })).toBeVisible();
  await expectAccessible(visitor);

  await page.goto(squad.setup_url);
  await (await connectMachine(squad.setup_url)).lead.post('/api/heartbeat');
  await expect(page.getByText('1 of 4 online')).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByText('already used')).toBeVisible();
});

test('an owner changes a limit, revokes a machine and links one agent anew', async () => {
  const squad = await createSquad(contentTeam.spec.agents, { connect: false });
  const page = await signedInPage(squad.owner.session);
  const agents = await connectMachine(squad.setup_url);
  await openLive(page, `/s/${squad.slug}/settings/limits`);
  await page.getByLabel('Runs at once').fill('2');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Limits saved')).toBeVisible();
  expect((await squad.owner.get('/api/me')).squad.settings.concurrent_runs).toBe(2);

  await openLive(page, `/s/${squad.slug}/settings/machines`);
  await expect(page.getByRole('group', { name: 'studio' })).toContainText('Marlow');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('button', { name: 'Revoke machine' }).click();
  await expect(page.getByText('No machine yet')).toBeVisible();
  await expect(agents.lead.post('/api/heartbeat', {})).rejects.toThrow('401');

  await page.getByRole('button', { name: 'New setup link' }).click();
  for (const position of [1, 2, 3]) await page.getByRole('checkbox').nth(position).uncheck();
  await page.getByRole('button', { name: 'Make a link for 1 agent' }).click();
  const link = await page.getByRole('group', { name: 'setup link' }).innerText();
  expect(Object.keys(await connectMachine(link.trim()))).toEqual(['lead']);
});
