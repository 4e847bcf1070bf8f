import { test } from 'vitest';
import { addPerson, createSquad } from '@/tests/support/api';
import { expect, expectAccessible, PHONE } from '@/tests/support/browser';
import { openLive, signedInPage } from '@/tests/support/session';

test('a page catches up on what changed while its socket was down', async () => {
  const squad = await createSquad();
  const page = await signedInPage(squad.owner.session);
  let reachable = true;
  let drop = async () => {};
  await page.routeWebSocket(/realtime/, (socket) => {
    if (!reachable) return socket.close();
    socket.connectToServer();
    drop = () => socket.close();
  });
  await openLive(page, `/s/${squad.slug}/agents`);

  reachable = false;
  await drop();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await squad.owner.patch('/api/agents/writer', { name: 'Renamed' });
  reachable = true;
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await expect(page.getByText('Renamed')).toBeVisible();
});

test('on a dark phone, a viewer reaches settings by the drawer and can change nothing', async () => {
  const squad = await createSquad();
  const viewer = await addPerson(squad, 'viewer');
  const page = await signedInPage(viewer.session, {
    viewport: PHONE,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  await openLive(page, `/s/${squad.slug}/agents/writer?tab=soul`);
  await expect(page.getByRole('heading', { name: 'SOUL.md' })).toBeVisible();
  await expect(page.getByRole('textbox')).toHaveCount(0);

  await page.getByRole('button', { name: 'More' }).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByLabel('Time zone')).toBeDisabled();
  await expectAccessible(page);
});
