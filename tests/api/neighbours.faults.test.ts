import { expect, test } from 'vitest';
import { createSquad } from '../support/api.ts';
import { sql } from '../support/product.ts';

test('a squad whose writers all wait leaves connections for the others, and loses no write', async () => {
  const [busy, quiet] = await Promise.all([createSquad(), createSquad()]);
  const writers = [busy.owner, busy.agents.lead, busy.agents.writer];
  await Promise.all(writers.map((writer) => writer.get('/api/me')));
  let writes;
  await sql.begin(async (holder) => {
    const [{ pid }] = await holder`
      select pg_backend_pid() as pid, pg_advisory_xact_lock(hashtextextended(${busy.id}::text, 0))`;
    writes = Array.from({ length: 60 }, (_, n) =>
      writers[n % 3].send(
        'POST',
        '/api/tasks',
        { title: `Task ${n}` },
        n % 2 ? { 'idempotency-key': `${n}` } : {},
      ),
    );
    const waiting = () =>
      sql`select from pg_stat_activity where ${pid} = any (pg_blocking_pids(pid))`;
    await expect.poll(waiting).toHaveLength(1);
    for (let n = 0; n < 10; n++) await quiet.owner.post('/api/tasks', { title: `Task ${n}` });
    expect(await waiting()).toHaveLength(1);
  });
  expect((await Promise.all(writes)).map(({ status }) => status)).toEqual(Array(60).fill(201));
});
