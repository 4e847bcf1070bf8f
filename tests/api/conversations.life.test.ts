import { expect, test } from 'vitest';
import { createSquad, doNextRun, fireTimers, openDecisions } from '@/tests/support/api';
import { arrive, talkThrough } from '@/tests/support/life';
import { sql } from '@/tests/support/product';

const present = async (agents = undefined) => arrive(await createSquad(agents));
const start = (squad, fields = {}) =>
  squad.owner.post('/api/conversations', {
    format: 'debate',
    topic: 'Monthly or yearly?',
    speakers: ['lead', 'writer'],
    turns: 6,
    ...fields,
  });
const read = (squad) => squad.owner.get('/api/conversations/1');

test('each format seats its number of agents for its turns, at its temperature, on real work', async () => {
  const squad = await present(['lead', ...'abcdefg']);
  await squad.owner.post('/api/tasks', { title: 'Pick a host' });
  const formats = {
    standup: [4, 6, 6, 12, 0.6],
    debate: [2, 3, 6, 10, 0.8],
    'Water cooler': [3, 3, 2, 5, 0.9],
  };
  for (const [format, [fewest, most, shortest, longest, temperature]] of Object.entries(formats)) {
    for (let n = 0; n < 4; n++) {
      const { id, speakers, turns, topic } = await squad.owner.post('/api/conversations', {
        format,
      });
      expect(new Set(speakers).size).toSatisfy((seats: number) => seats >= fewest && seats <= most);
      expect(turns).toSatisfy((count: number) => count >= shortest && count <= longest);
      expect(topic).toBe(format === 'standup' ? 'Where the work stands' : '#1 Pick a host');
      expect(await sql`select details from jobs where thread_id = ${id}`).toEqual([
        { details: { temperature } },
      ]);
      await squad.owner.post(`/api/conversations/${id}/end`, { summarise: false });
    }
  }
  expect(await sql`select from jobs where squad_id = ${squad.id}`).toHaveLength(0);
});

test('a debate runs its turns, hears a person, and leaves tasks, memories and affinities', async () => {
  const squad = await present(['lead', 'writer', 'social']);
  const { owner } = squad;
  await owner.patch('/api/relationships/lead/writer', {
    affinity: 0.2,
    backstory: 'The font feud.',
  });
  const { id } = await start(squad, { speakers: ['lead', 'writer', 'social'] });
  await owner.post(`/api/threads/${id}/comments`, { body: 'Mind the refunds.' });
  const runs = await talkThrough(
    squad,
    id,
    'Yearly wins.\nACTION @writer: Draft the yearly offer\nSTRATEGY @social: Lead with the saving\nDISAGREED: @writer @lead',
  );

  expect(runs.map(({ agent, kind }) => (kind === 'turn' ? agent : kind)).join()).toBe(
    'lead,writer,social,lead,writer,social,summary',
  );
  expect(runs[3].prompt).toMatch(/With @writer \(Friction\).*\n> The font feud\./);
  expect(runs[3].prompt).toMatch(
    /Mind the refunds[^]*Point 1 from lead[^]*Point 3 from social[^]*turn, 4 of 6/,
  );
  expect(await read(squad)).toMatchObject({
    status: 'ended',
    summary: 'Yearly wins.',
    spend: { runs: 7, tokens: 7000 },
  });
  expect((await owner.get('/api/relationships')).relationships.map((one) => one.affinity)).toEqual([
    0.53, 0.17, 0.53,
  ]);
  expect((await owner.get('/api/memories')).memories).toMatchObject([
    { agent: 'social', kind: 'strategy', source: 'conversation', link: { path: 'roundtable/1' } },
  ]);

  const made = await Promise.all(
    [1, 2].map(() => owner.post('/api/conversations/1/action-items/1/task')),
  );
  expect(made).toMatchObject(
    Array(2).fill({ number: 1, title: 'Draft the yearly offer', assignee: 'writer' }),
  );
  expect((await owner.get('/api/conversations?q=REFUNDS')).conversations).toMatchObject([
    { match: { author: 'dana' } },
  ]);
  expect((await owner.get('/api/conversations?q=zebra')).total).toBe(0);
});

test("a debate seats the task's assignee against whoever it gets on with least", async () => {
  const squad = await present(['lead', 'writer', ...'abcd']);
  await squad.owner.patch('/api/relationships/writer/c', { affinity: 0.3 });
  await squad.owner.post('/api/tasks', { title: 'Pick a host', assignee: 'writer' });
  const { speakers } = await squad.owner.post('/api/conversations', { format: 'debate', task: 1 });
  expect(speakers.slice(0, 2)).toEqual(['writer', 'c']);
});

test('a turn yields to real work, and a speaker who is away, busy or failing is skipped', async () => {
  const squad = await arrive(await createSquad(['lead', 'writer', 'away', 'broken', 'social']), [
    'lead',
    'writer',
    'broken',
    'social',
  ]);
  const { id } = await start(squad, {
    format: 'standup',
    speakers: ['away', 'writer', 'broken', 'lead', 'social'],
  });
  await squad.owner.post('/api/tasks', { title: 'Real work', assignee: 'writer', priority: 'low' });
  expect(await squad.agents.writer.post('/api/runs/next')).toMatchObject({ kind: 'task' });
  await fireTimers(squad, 'turn');
  await expect.poll(() => read(squad)).toMatchObject({ floor: { agent: 'broken' } });

  const { run_id } = await squad.agents.broken.post('/api/runs/next');
  await squad.agents.broken.post(`/api/runs/${run_id}/fail`, { error: 'No key.', permanent: true });
  await expect.poll(() => read(squad)).toMatchObject({ floor: { agent: 'lead' } });
  expect(await talkThrough(squad, id)).toHaveLength(7);
  expect((await read(squad)).skipped).toEqual({
    away: 'It is away.',
    writer: 'Real work came first.',
    broken: 'Its turn failed: No key.',
  });
  expect(await openDecisions(squad)).toEqual([]);
});

test('turns count against the budgets, and a speaker with nobody to talk to sums up', async () => {
  const squad = await present();
  await squad.owner.patch('/api/agents/writer', { budget: { runs_per_day: 1 } });
  const runs = await talkThrough(squad, (await start(squad)).id);
  expect(runs.map(({ agent, kind }) => `${agent} ${kind}`)).toEqual([
    'lead turn',
    'writer turn',
    'lead turn',
    'lead summary',
  ]);
  expect((await read(squad)).skipped).toEqual({ writer: 'Its budget is spent.' });
});

test('a person wraps a conversation up, and is told why one cannot start', async () => {
  const squad = await createSquad();
  const refusal = async (fields) =>
    (await squad.owner.send('POST', '/api/conversations', fields)).body.error.message;
  expect(await refusal({ format: 'standup' })).toMatch(/No agent can speak now. @\w+: It is away/);
  await arrive(squad);
  expect(await refusal({ format: 'debate' })).toContain('give a topic');
  expect(await refusal({ format: 'debate', topic: 'x', turns: 11 })).toContain('6 to 10');

  const { id } = await start(squad);
  expect(await refusal({ format: 'standup' })).toContain('Wait for conversation 1 to end');
  await doNextRun(squad.agents.lead, 'Yearly.');
  await squad.owner.post('/api/conversations/1/end');
  expect(await talkThrough(squad, id)).toMatchObject([{ kind: 'summary' }]);
  expect(await read(squad)).toMatchObject({ summary: 'They agreed.', skipped: {}, turns_taken: 1 });
});
