import { expect, test } from 'vitest';
import { createSquad, doNextRun, fireTimers, openDecisions } from '../support/api.ts';
import { startMission, step, stepStatuses } from '../support/missions.ts';
import { sql } from '../support/product.ts';

const propose = (squad, title, fields = {}) =>
  squad.agents.lead.send('POST', '/api/missions', { title, steps: [step('writer')], ...fields });

test("an agent's mission waits for a person, who may change the plan before approving", async () => {
  const squad = await createSquad();
  const { owner, agents } = squad;
  expect((await propose(squad, 'Newsletter')).body.status).toBe('proposed');
  expect(await agents.writer.post('/api/runs/next')).toBeNull();
  await owner.patch('/api/missions/1', { steps: [step('writer', { title: 'Shorter' })] });
  const [decision, ...others] = await openDecisions(squad);
  expect([decision.body, others]).toEqual([expect.stringContaining('Shorter'), []]);
  const answer = { answer: 'approve' };
  expect((await agents.lead.send('POST', `/api/decisions/${decision.id}`, answer)).status).toBe(
    403,
  );
  await owner.post(`/api/decisions/${decision.id}`, answer);
  expect((await doNextRun(agents.writer)).title).toBe('Shorter');

  await propose(squad, 'Podcast');
  await owner.post('/api/missions/2/answer', { answer: 'reject', note: 'Not this year' });
  expect(JSON.stringify(await agents.lead.post('/api/heartbeat'))).toContain('Not this year');
});

test('a repeated title is refused in any script, naming the original', async () => {
  const squad = await createSquad();
  const cases = [
    [
      'Write the spring launch post',
      ['WRITE the launch post, spring!', 'spring launch'],
      ['Write the docs'],
    ],
    ['red green blue cyan', ['blue green red pink'], ['blue green pink grey']],
    ['Запуск нового сайта', ['нового САЙТА запуск'], ['Запуск рекламы']],
    ['撰写春季发布博客文章', ['发布博客', '春季发布博客文章撰写'], ['检查签证规则']],
    ['إطلاق الموقع الجديد', ['الموقع الجديد، إطلاق'], ['كتابة التقرير']],
    ['नई वेबसाइट बनाना', ['वेबसाइट नई बनाना'], ['नया लेख लिखना']],
    ['Café start', ['cafe\u0301  start'], ['Art']],
    ['🚀', ['🚀'], ['🌍', '???']],
  ];
  for (const [title, repeats, others] of cases) {
    const { body: original } = await propose(squad, title);
    for (const repeat of repeats) {
      const { status, body } = await propose(squad, repeat);
      expect([status, body.error?.code], repeat).toEqual([409, 'duplicate_mission']);
      expect(body.error.message).toContain(original.id);
    }
    for (const other of others) {
      const found = await squad.owner.get(
        `/api/mission-duplicate?title=${encodeURIComponent(other)}`,
      );
      expect(found.duplicate_of, other).toBeNull();
    }
  }
});

test('of concurrent proposals one wins; a person is only warned; a day later the title is free', async () => {
  const squad = await createSquad();
  const answers = await Promise.all(Array.from({ length: 8 }, () => propose(squad, 'Launch')));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(7).fill(409)]);
  expect(await startMission(squad, [step('writer')])).toMatchObject({
    status: 'running',
    duplicate_of: { number: 1 },
  });
  for (const number of [1, 2]) await squad.owner.post(`/api/missions/${number}/cancel`);
  expect((await propose(squad, 'Launch')).status).toBe(409);
  await sql`update missions set ended_at = now() - interval '25 hours' where squad_id = ${squad.id}`;
  expect((await propose(squad, 'Launch')).status).toBe(201);
});

test('a rule approves proposals, until a chain of them reaches the loop limit', async () => {
  const squad = await createSquad();
  const { owner, agents } = squad;
  await owner.patch(`/api/squads/${squad.id}`, { settings: { agent_wakeups: 2 } });
  await owner.patch('/api/policy', {
    rules: [{ applies_to: 'proposals', creator: 'Lead', priority: 'normal', action: 'approve' }],
  });
  expect((await propose(squad, 'Rush', { priority: 'urgent' })).body.status).toBe('proposed');
  await owner.post('/api/tasks', { title: 'Think', assignee: 'lead' });
  await agents.lead.post('/api/runs/next');
  const statuses = [];
  for (const title of ['One', 'Two', 'Three'])
    statuses.push((await propose(squad, title)).body.status);
  expect(statuses).toEqual(['running', 'running', 'proposed']);
});

/** Lets the squad's missions be looked at once, `later` than the look that found them `idle`. */
async function look(squad, idle, later = '0:15') {
  await sql`
    update missions set idle = ${idle}::text::interval, checked_at = now() - ${later}::text::interval
    where squad_id = ${squad.id}`;
  await fireTimers(squad, 'stale_mission');
  const unseen = () => sql`
    select from missions where squad_id = ${squad.id} and ended_at is null and status <> 'paused'
      and checked_at < now() - interval '10 minutes'`;
  await expect.poll(unseen, { timeout: 30_000 }).toHaveLength(0);
  return (await squad.owner.get('/api/missions')).missions.map(({ status }) => status).reverse();
}

test('stale missions end at their times, each tells a person, and each can be revived', async () => {
  const squad = await createSquad(['lead', 'writer', 'absent']);
  await propose(squad, 'Unanswered');
  await startMission(squad, [step('absent')], { title: 'Unstarted' });
  await startMission(squad, [step('writer'), step('absent')], { title: 'Stalled' });
  await doNextRun(squad.agents.writer);

  // Ten hours between two looks means that the server was down.
  expect(await look(squad, '5:30', '10:00')).toEqual(['proposed', 'running', 'running']);
  expect(await look(squad, '5:50')).toEqual(['proposed', 'cancelled', 'failed']);
  expect(await look(squad, '11:50')).toEqual(['rejected', 'cancelled', 'failed']);
  const decisions = await openDecisions(squad);
  expect(decisions.map(({ kind }) => kind)).toEqual(Array(3).fill('stale_mission'));
  for (const { id } of decisions)
    await squad.owner.post(`/api/decisions/${id}`, { answer: 'revive' });
  expect((await squad.owner.get('/api/missions?status=running')).total).toBe(3);
  expect(await stepStatuses(squad, 3)).toEqual(['done', 'assigned']);

  await squad.owner.patch('/api/policy', { stale_hours: { stalled: 1 } });
  expect(await look(squad, '0:55')).toEqual(['running', 'running', 'failed']);
});

test('time spent paused or waiting for a person does not make a mission stale', async () => {
  const squad = await createSquad(['lead', 'writer', 'resting']);
  await startMission(squad, [step('writer'), step('lead')], { title: 'Asks' });
  await doNextRun(squad.agents.writer, 'BLOCKED: which tone?');
  await startMission(squad, [step('dana'), step('lead')], { title: 'Mine' });
  await startMission(squad, [step('resting')], { title: 'Agent is paused' });
  await squad.owner.patch('/api/agents/resting', { paused: true });
  await startMission(squad, [step('lead')], { title: 'On hold' });
  await squad.owner.post('/api/missions/4/pause');
  expect(await look(squad, '5:59')).toEqual(['running', 'running', 'running', 'paused']);
});
