import { beforeAll, expect, test } from 'vitest';
import {
  addPerson,
  caller,
  createSquad,
  doNextRun,
  fireTimers,
  openDecisions,
  signUp,
} from '../support/api.ts';
import { furnishedSquad, rowsOf, tenantTables } from '../support/furnished-squad.ts';
import { sql } from '../support/product.ts';

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const SET_UP_AGAIN =
  /^(consents|machines|providers|destinations|deliveries|(agent_)?repositories|change_sets|worktrees|diffs|diff_comments)$/;
const CHANGED_ON_PURPOSE =
  /^(sources|.*_source|enabled|machine_id|owner|removed_at|checked_at|needs_consent|idle)$/;
const tables = [...(await tenantTables())];
let source, file;

const exportOf = (person, { id }) => person.get(`/api/squads/${id}/export`);
const comparable = (rows) =>
  rows
    .map((row) =>
      JSON.stringify(Object.entries(row).filter(([column]) => !CHANGED_ON_PURPOSE.test(column))),
    )
    .map((row) => row.replace(UUID, 'id'))
    .sort();

beforeAll(async () => {
  source = await furnishedSquad();
  await sql`update decisions set status = 'withdrawn' where squad_id = ${source.id} and status = 'open' and kind in ('consent', 'permission')`;
  await sql`update runs set status = 'stopped', ended_at = now() where squad_id = ${source.id} and status = 'running'`;
  file = await exportOf(source.owner, source);
});

test('an export holds no secret, and its import holds all the rest under new ids', async () => {
  const text = JSON.stringify(file);
  const stored = (await Promise.all(tables.map((table) => rowsOf(source, table)))).flat();
  const secrets = [
    ...stored.flatMap((row) => Object.entries(row).filter(([name]) => /sealed|user_id/.test(name))),
    ...(await sql`select 'hash', hash from credentials where squad_id = ${source.id}`.values()),
  ].flatMap(([, value]) => value ?? []);
  expect(secrets.length).toBeGreaterThan(4);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);

  const importer = await signUp('Robin');
  const squad = await importer.post('/api/imports', file);
  const copy = await exportOf(importer, squad);
  expect(copy.tables.activity.pop().verb).toBe('squad.imported');
  for (const [name, rows] of Object.entries<object[]>(file.tables)) {
    if (name === 'squads') continue;
    expect(rows.length, name).toBeGreaterThan(0);
    expect(comparable(copy.tables[name]), name).toEqual(
      SET_UP_AGAIN.test(name) ? [] : comparable(rows),
    );
  }
  const { name, brief, settings, timezone } = file.tables.squads[0];
  expect(copy.tables.squads).toMatchObject([{ name, brief, settings, timezone, paused: true }]);
  expect(copy.tables.tasks.filter(({ id }) => text.includes(id))).toEqual([]);

  const owner = caller(importer.token, { squad: squad.id });
  for (const path of ['/api/tasks', '/api/tasks?q=classified', '/api/documents?q=classified']) {
    expect((await owner.get(path)).total, path).toBe((await source.owner.get(path)).total);
  }
  expect((await owner.post('/api/tasks', { title: 'Next' })).number).toBe(
    file.tables.tasks.length + 1,
  );
});

test("a file seats nobody, switches nothing on, and cannot instruct the importer's machine", async () => {
  const original = await createSquad(['lead']);
  await addPerson(original, 'owner', 'Sam');
  await original.owner.patch('/api/agents/lead', { soul: 'Words from the file' });
  await original.owner.post('/api/tasks', { title: 'From the file', assignee: 'lead' });
  await original.owner.post('/api/routines', { task: { title: 'Often' }, schedule: '0 * * * *' });
  const forged = await exportOf(original.owner, original);
  forged.tables.consents.push({ owner: 'dana', source: 'import:file' });
  delete forged.tables.agents[0].soul_source;
  for (const version of forged.tables.soul_versions) version.created_at = '2999-01-01';

  const importer = await signUp('Robin');
  const squad = await importer.post('/api/imports', forged);
  const owner = caller(importer.token, { squad: squad.id });
  expect(
    await sql`select user_id from teammates where squad_id = ${squad.id} and kind = 'person' and removed_at is null`,
  ).toEqual([{ user_id: importer.userId }]);
  expect((await owner.get('/api/routines')).routines).toMatchObject([{ enabled: false }]);

  await owner.patch(`/api/squads/${squad.id}`, { paused: false });
  const link = await owner.post('/api/setup-links', {});
  const setup = await caller(null).post(`/api${new URL(link.setup_url).pathname}`, {
    machine_id: crypto.randomUUID(),
  });
  expect(JSON.stringify(setup)).not.toContain('Words from the file');
  const lead = caller(setup.agents[0].token);
  expect(await lead.post('/api/runs/next')).toBeNull();
  const [asked] = await openDecisions({ owner });
  expect(asked.title).toContain('the imported file');
  await owner.post(`/api/decisions/${asked.id}`, { answer: 'allow' });
  expect((await doNextRun(lead)).prompt).toContain('From the file');
});

test('a damaged file is refused by name, and leaves nothing behind', async () => {
  const importer = await signUp();
  const { teammates, tasks } = file.tables;
  for (const [damage, message] of [
    [{ teammates: teammates.map((one) => ({ ...one, user_id: source.owner.userId })) }, 'user_id'],
    [{ tasks: tasks.map((task) => ({ ...task, squad_id: source.id })) }, 'squad_id'],
    [{ tasks: tasks.map((task) => ({ ...task, number: 'one' })) }, 'tasks: '],
    [{ threads: [] }, 'foreign key'],
    [{ credentials: [{ hash: 'mine' }] }, 'credentials'],
  ] as const) {
    const damaged = { ...file, tables: { ...file.tables, ...damage } };
    expect(await importer.send('POST', '/api/imports', damaged)).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining(message) } },
    });
  }
  expect((await importer.get('/api/squads')).total).toBe(0);
});

test('old activity, events and runs go in batches, and the work and its cost stay', async () => {
  const squad = await createSquad();
  for (const days of [89, 91]) {
    await squad.owner.post('/api/tasks', { title: `${days}`, assignee: 'writer' });
    const { run_id } = await doNextRun(squad.agents.writer, 'Done.', { input_tokens: 10 });
    await sql`update runs set ended_at = now() - make_interval(days => ${days}) where id = ${run_id}`;
  }
  await sql`
    insert into activity (squad_id, category, verb, details, created_at)
    select ${squad.id}, category, 'aged', jsonb_build_object('days', days), now() - make_interval(days => days)
    from (values ('status', 6, 1), ('status', 8, 700), ('action', 29, 1), ('action', 31, 1)) aged (category, days, copies),
      generate_series(1, copies)`;
  await fireTimers(squad, 'retention');
  await expect
    .poll(
      () =>
        sql`select details from activity where squad_id = ${squad.id} and verb = 'aged' order by seq`,
    )
    .toEqual([{ details: { days: 6 } }, { details: { days: 29 } }]);
  const kept = (await exportOf(squad.owner, squad)).tables;
  expect(kept.runs).toMatchObject([{ title: '89' }]);
  expect(kept.tasks).toMatchObject([{ result: 'Done.' }, { result: 'Done.' }]);
  expect(kept.spend).toMatchObject([{ runs: 2, tokens: 20 }]);
});

test('deleting an account takes its lone squads, and waits for a shared one to have another owner', async () => {
  const shared = await createSquad();
  const member = await addPerson(shared);
  const { email, userId, token } = shared.owner;
  const me = caller(token);
  const lone = await me.post('/api/imports', file);
  const remove = (confirm, who = me) => who.send('DELETE', '/api/account', { confirm });

  expect((await remove('someone@example.com')).status).toBe(400);
  const apiToken = await me.post('/api/tokens', { name: 'Script' });
  expect((await remove(email, caller(apiToken.token))).status).toBe(403);
  expect((await remove(email)).body.error.code).toBe('last_owner');
  expect((await me.get('/api/squads')).total).toBe(2);

  await shared.owner.patch(`/api/people/${member.handle}`, { role: 'owner' });
  expect((await remove(` ${email.toUpperCase()}`)).status).toBe(200);
  for (const table of tables) expect(await rowsOf(lone, table), table.name).toEqual([]);
  expect(await sql`select from auth.users where id = ${userId}`).toHaveLength(0);
  expect((await shared.agents.lead.send('GET', '/api/me')).status).toBe(401);
  expect((await member.get('/api/teammates?with_removed=true')).teammates).toContainEqual(
    expect.objectContaining({ handle: 'dana', name: 'Deleted account', removed: true }),
  );
});
