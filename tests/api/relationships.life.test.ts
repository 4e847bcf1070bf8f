import { expect, test } from 'vitest';
import { createSquad, doNextRun } from '@/tests/support/api';
import { asSystem, reviewed } from '@/tests/support/life';
import { sql } from '@/tests/support/product';

const PAIR = '/api/relationships/writer/lead';

test('eleven agents have 55 relationships, which take no rows until they meet', async () => {
  const squad = await createSquad(
    Array.from({ length: 11 }, (_, n) => `agent-${n}`),
    { connect: false },
  );
  const first = await squad.owner.get('/api/relationships');
  const rest = await squad.owner.get(
    `/api/relationships?cursor=${encodeURIComponent(first.next_cursor)}`,
  );
  const all = [...first.relationships, ...rest.relationships];
  expect([first.total, new Set(all.map(({ agents }) => agents.toSorted().join())).size]).toEqual([
    55, 55,
  ]);
  for (const one of all)
    expect(one).toMatchObject({ affinity: 0.5, label: 'Neutral', interactions: 0 });
  expect((await squad.owner.get('/api/relationships?agent=agent-3')).total).toBe(10);
  expect(await sql`select from relationships where squad_id = ${squad.id}`).toHaveLength(0);
});

test('bounds and counts hold under concurrent updates, and twenty changes are kept', async () => {
  const squad = await createSquad();
  const meet = (wentWell, n) => {
    const [a, b] = n % 2 ? ['lead', 'writer'] : ['writer', 'lead'];
    return asSystem(
      squad,
      (sql) =>
        sql`select app.note_interaction(${a}, ${b}, ${wentWell}, 'review', null, 'A review')`,
    );
  };
  const atOnce = (count, wentWell) =>
    Promise.all(Array.from({ length: count }, (_, n) => meet(wentWell(n), n)));

  await atOnce(18, (n) => n % 3 > 0);
  expect(await squad.owner.get(PAIR)).toMatchObject({
    affinity: 0.68,
    interactions: 18,
    good: 12,
    bad: 6,
  });
  await atOnce(20, () => true);
  expect(await squad.owner.get(PAIR)).toMatchObject({ affinity: 0.95, good: 32 });
  await atOnce(40, () => false);
  const pair = await squad.owner.get(PAIR);
  expect(pair).toMatchObject({ affinity: 0.1, interactions: 78, good: 32, bad: 46 });
  expect(pair.changes).toHaveLength(20);
});

test('each label starts at its threshold, and an affinity out of bounds is refused', async () => {
  const { owner } = await createSquad();
  const labels = [];
  for (const affinity of [0.75, 0.74, 0.6, 0.59, 0.45, 0.44, 0.3, 0.29]) {
    labels.push((await owner.patch(PAIR, { affinity })).label);
  }
  expect(labels.join()).toBe('Allies,Good,Good,Neutral,Neutral,Tense,Tense,Friction');
  expect((await owner.send('PATCH', PAIR, { affinity: 0.96 })).status).toBe(400);
  expect((await owner.send('GET', '/api/relationships/lead/lead')).status).toBe(400);
});

test('reviews and hand-offs move a pair by 0.03, each with a reason and a link', async () => {
  const squad = await createSquad();
  const { lead, writer } = squad.agents;
  await reviewed(squad, 'Draft', 'VERDICT: CHANGES\nShorter.');
  await doNextRun(writer);
  await doNextRun(lead, 'VERDICT: APPROVE');
  await lead.post('/api/tasks', { title: 'Proofread', assignee: 'writer' });
  await doNextRun(writer);
  await squad.owner.patch('/api/tasks/2', { status: 'inbox' });
  await squad.owner.patch('/api/tasks/2', { status: 'done' });

  expect(await squad.owner.get(PAIR)).toMatchObject({
    affinity: 0.53,
    backstory: 'They first met over a review, on task #1.',
    changes: [
      {
        change: 0.03,
        source: 'hand-off',
        reason: '@writer finished work handed on by @lead',
        link: { path: 'tasks/2' },
      },
      { change: 0.03, source: 'review', link: { path: 'tasks/1' } },
      { change: -0.03, source: 'review', reason: '@lead sent work back to @writer' },
    ],
  });
});

test('affinity with the lead breaks a tie in routing', async () => {
  const squad = await createSquad(['lead', 'first', 'second']);
  const ranking = async () =>
    (await asSystem(squad, (sql) => sql`select agent from app.rank_agents('writing')`)).map(
      ({ agent }) => agent,
    );
  expect(await ranking()).toEqual(['lead', 'first', 'second']);
  await squad.owner.patch('/api/relationships/lead/second', { affinity: 0.8 });
  expect(await ranking()).toEqual(['second', 'lead', 'first']);
});
