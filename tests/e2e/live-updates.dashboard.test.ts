import { test } from 'vitest';
import { addPerson, createSquad } from '@/tests/support/api';
import { card, column } from '@/tests/support/board';
import { expect } from '@/tests/support/browser';
import { openLive, setSession, signedInPage } from '@/tests/support/session';

/** A browser whose socket the test can cut, and whose tokens it can see. */
async function watcher(person, path) {
  const page = await signedInPage(person.session);
  const line = { page, person, reachable: true, cut: async () => {}, renewedOnSocket: false };
  await page.clock.install();
  await page.routeWebSocket(/realtime/, (socket) => {
    if (!line.reachable) return socket.close();
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const text = String(frame);
      if (text.includes('access_token') && !text.includes(person.token))
        line.renewedOnSocket = true;
      server.send(frame);
    });
    line.cut = () => socket.close();
  });
  await openLive(page, path);
  await page.evaluate(() => (window.neverReloaded = true));
  return line;
}

test(
  'two browsers see each kind of change, also after a dropped socket and a token refresh',
  { timeout: 300_000 },
  async () => {
    const squad = await createSquad();
    const {
      owner,
      agents: { lead, writer },
    } = squad;
    const people = [owner, await addPerson(squad, 'viewer')];
    const lines = await Promise.all(people.map((person) => watcher(person, `/s/${squad.slug}`)));
    const inBoth = (act) => Promise.all(lines.map((line) => act(line.page, line)));
    const bothSee = (find) =>
      inBoth((page) => expect(find(page.getByRole('main')).first()).toBeVisible());
    const bothRead = (text) => bothSee((main) => main.getByText(text));

    async function open(name, heading = name) {
      await inBoth(async (page) => {
        await page.getByRole('navigation', { name: 'Squad' }).getByRole('link', { name }).click();
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
        await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      });
    }

    async function everyKindOfChange(round) {
      await open('Board');
      const task = await lead.post('/api/tasks', { title: `Task ${round}`, assignee: 'writer' });
      const inColumn = (name) => bothSee((main) => card(column(main, name), task.title));
      const claim = async () => (await writer.post(`/api/tasks/${task.id}/claim`)).run_id;
      await inColumn('Assigned');
      const run = await claim();
      await inColumn('In progress');

      await open('Overview');
      await writer.post('/api/heartbeat', { status: 'working', current: `Caption ${round}` });
      await bothSee((main) => column(main, 'Working now').getByText(`Caption ${round}`));
      await writer.post(`/api/runs/${run}/complete`, { result: `Result ${round}` });
      await bothRead(`Result ${round}`);
      await owner.patch('/api/agents/writer', { name: `Writer ${round}` });
      await bothRead(`Writer ${round}`);
      await owner.patch(`/api/squads/${squad.id}`, { name: `Squad ${round}` });
      await inBoth((page) =>
        expect(page.getByRole('complementary')).toContainText(`Squad ${round}`),
      );

      await open('Talk', 'Squad channel');
      await lead.post('/api/threads/channel/comments', { body: `Comment ${round}` });
      await bothSee((main) => main.getByRole('log').getByText(`Comment ${round}`));

      await open('Documents');
      await lead.post('/api/documents', { title: `Document ${round}`, body: '' });
      await bothRead(`Document ${round}`);

      await open('Inbox');
      await lead.post(`/api/tasks/${task.id}/comments`, { body: `@dana @viewer Mention ${round}` });
      await bothRead(`Mention ${round}`);
      const stuck = await owner.post('/api/tasks', { title: 'Unclear', assignee: 'writer' });
      const { run_id } = await writer.post(`/api/tasks/${stuck.id}/claim`);
      await writer.post(`/api/runs/${run_id}/block`, { question: `Question ${round}` });
      await bothRead(`Question ${round}`);
    }

    await everyKindOfChange('at first');

    await inBoth(async (page, line) => {
      line.reachable = false;
      await line.cut();
      await expect(page.getByText('Reconnecting')).toBeVisible();
    });
    await lead.post('/api/threads/channel/comments', {
      body: '@dana @viewer Said during the outage',
    });
    await inBoth(async (page, line) => {
      line.reachable = true;
      await expect(page.getByText('Reconnecting')).toBeHidden();
    });
    await bothRead('Said during the outage');
    await everyKindOfChange('after the drop');

    await inBoth(async (page, line) => {
      await setSession(page, { ...line.person.session, expires_at: 1 });
      // The socket asks for the current token at its next heartbeat.
      await page.clock.fastForward(26_000);
      await expect.poll(() => line.renewedOnSocket).toBe(true);
    });
    await everyKindOfChange('after the refresh');
    expect(await inBoth((page) => page.evaluate(() => window.neverReloaded))).toEqual([true, true]);
  },
);
