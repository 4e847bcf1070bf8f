import { expect, test } from 'vitest';
import { addPerson, createSquad } from '../support/api.ts';

test('of two edits to one version, one is saved and the other is told to read again', async () => {
  const { owner, agents } = await createSquad();
  const { id } = await agents.writer.post('/api/documents', { title: 'Plan', body: 'One' });
  const path = `/api/documents/${id}`;
  const answers = await Promise.all([
    owner.send('PATCH', path, { version: 1, body: 'Mine' }),
    agents.lead.send('PATCH', path, { version: 1, body: 'Theirs' }),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const now = await owner.get(path);
  expect(now).toMatchObject({ version: 2, author: 'writer' });
  expect(await owner.get(`${path}?version=1`)).toMatchObject({
    body: 'One',
    editor: 'writer',
    latest_version: 2,
  });

  expect(await owner.patch(path, { version: 1, body: now.body })).toMatchObject({ version: 2 });
  const blind = await owner.send('PATCH', path, { body: 'Blind' });
  expect([blind.status, blind.body.error.message]).toEqual([
    400,
    expect.stringContaining('version'),
  ]);
  expect((await owner.send('GET', `${path}?version=9`)).status).toBe(404);
  const first = await owner.get(`${path}/versions?limit=1`);
  const second = await owner.get(`${path}/versions?cursor=${first.next_cursor}`);
  expect([...first.versions, ...second.versions].map(({ version }) => version)).toEqual([2, 1]);
});

test('a search finds words by their start, in any script, and shows where they are', async () => {
  const { owner } = await createSquad();
  const body = `${'Filler text. '.repeat(100)}The Pricing is 100% off.`;
  const long = await owner.post('/api/documents', { title: 'Long', body });
  await owner.post('/api/documents', { title: 'Notes', body: '明日の会議は東京です' });
  const search = async (q) =>
    (await owner.get(`/api/documents?q=${encodeURIComponent(q)}`)).documents;

  expect(await search(' PRIC ')).toMatchObject([
    { title: 'Long', excerpt: expect.stringContaining('The Pricing') },
  ]);
  expect(await search('東京')).toMatchObject([{ title: 'Notes' }]);
  expect(await search(`' & | %s \\`)).toEqual([]);
  await owner.patch(`/api/documents/${long.id}`, { version: 1, body: 'Rewritten' });
  expect(await search('pricing')).toEqual([]);
  expect((await search('')).map(({ title }) => title)).toEqual(['Long', 'Notes']);
  expect(await owner.get(`/api/documents/${long.id}?max_characters=2`)).toMatchObject({
    body: 'Re',
    truncated: true,
    bytes: 9,
  });
});

test("a run is given the brief and its task's documents, but none from a source without consent", async () => {
  const squad = await createSquad();
  const { owner, agents } = squad;
  const member = await addPerson(squad);
  await owner.put('/api/brief', { brief: 'We sell kites.', replaces: '' });
  expect((await owner.send('PUT', '/api/brief', { brief: 'Late', replaces: '' })).status).toBe(409);
  await owner.post('/api/tasks', { title: 'Write', assignee: 'writer' });
  const { id } = await owner.post('/api/documents', { title: 'Style', body: 'Short sentences.' });
  await owner.patch(`/api/documents/${id}`, { task: 1 });
  await member.post('/api/documents', { title: 'Other', body: 'Unvouched words', task: 1 });

  const { prompt } = await agents.writer.post('/api/runs/next');
  expect(prompt).toContain('> We sell kites.');
  expect(prompt).toContain('> Short sentences.');
  expect(prompt).not.toContain('Unvouched');
  expect((await owner.get('/api/documents?task=1')).total).toBe(2);

  expect((await member.send('DELETE', `/api/documents/${id}`)).status).toBe(403);
  await owner.delete(`/api/documents/${id}`);
  expect((await owner.send('GET', `/api/documents/${id}`)).status).toBe(404);
});
