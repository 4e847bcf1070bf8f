// Generated from each operation's schema, so it covers what is added later.
import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LIMITS } from '@/lib/api/limits';
import { jsonSchemaOf } from '@/lib/api/openapi';
import { operations } from '@/lib/api/operations';
import { hashSecret } from '@/lib/secrets/tokens';
import { caller } from '../support/api.ts';
import { furnishedSquad, rowsOf, tenantTables } from '../support/furnished-squad.ts';
import { nested, oddObjects } from '../support/odd-input.ts';
import { sql, url } from '../support/product.ts';
import { requestFor } from '../support/sample-input.ts';

const HANDLE = 'hidden-b';
const MOST_CALLS = 30;
const MOVED_BY_THE_CLOCK = /^(timers|presence|deliveries|destinations)$/;
/** A firing that is skipped goes into its routine's history, on purpose. */
const LOGGED_REFUSAL = 'routine_skipped';
const tables = [...(await tenantTables())];
const outside = createServer((_request, response) => response.writeHead(400).end());
let squad, outsideUrl;

beforeAll(async () => {
  await once(outside.listen(0, '127.0.0.1'), 'listening');
  outsideUrl = `http://127.0.0.1:${(outside.address() as AddressInfo).port}/`;
  squad = await furnishedSquad();
  await sql`update providers set base_url = ${outsideUrl} where holder in (${squad.id}, ${squad.owner.userId})`;
  await sql`delete from destinations where squad_id = ${squad.id}`;
  await squad.owner.post('/api/destinations', { kind: 'webhook', name: 'Own', url: outsideUrl });
  await sql`update agents set paused = true where squad_id = ${squad.id} and runtime = 'hosted'`;
  await sql`
    update squads set settings = settings || '{"agent_runs_per_hour": 9999, "agent_runs_per_day": 9999}'
    where id = ${squad.id}`;
});
afterAll(async () => {
  await sql`delete from squads where id in (select squad_id from teammates where user_id = ${squad.owner.userId})`;
  outside.close();
});

/** A new token for each operation: one alone would meet the rate limit, or be revoked on the way. */
async function tokenFor({ allow }) {
  const token = squad.machine.token.slice(0, -12) + randomBytes(6).toString('hex');
  const hash = hashSecret(token);
  const mine = sql`update credentials set hash = ${hash} where squad_id = ${squad.id}`;
  if (allow[0] === 'agent') await sql`${mine} and agent = ${HANDLE}`;
  else if (allow[0] === 'machine') await sql`${mine} and agent is null`;
  else {
    await sql`delete from api_tokens where user_id = ${squad.owner.userId}`;
    await sql`insert into api_tokens (user_id, name, hash) values (${squad.owner.userId}, 'Test', ${hash})`;
  }
  return token;
}

/** The id of a row of the kind that the route names, so that a call gets past "not found". */
async function rowFor({ route }) {
  const named = (wanted) => tables.find(({ name }) => name === wanted);
  return (await rowsOf(squad, named(route.split('/')[2]) ?? named('tasks')))[0]?.id ?? squad.id;
}

async function liveRun(agent) {
  const [run] = await sql`
    select id from runs where squad_id = ${squad.id} and agent = ${HANDLE} and status = 'running'`;
  if (run) return run.id;
  await agent.post('/api/tasks', { title: randomBytes(8).toString('hex'), assignee: HANDLE });
  await sql`update jobs set loop_held = false, held = null where squad_id = ${squad.id} and (loop_held or held is not null)`;
  return (await agent.send('POST', '/api/runs/next')).body?.run_id ?? squad.id;
}

/** Changes with any write to the squad's rows. */
async function fingerprint() {
  const parts = tables
    .filter(({ name }) => !MOVED_BY_THE_CLOCK.test(name))
    .map(({ name, key }) => `select xmin::text::bigint from ${name} where ${key} = $1`);
  const query = `select count(*), sum(xmin) from (${parts.join(' union all ')}) rows`;
  return JSON.stringify(await sql.unsafe(query, [squad.id], { prepare: true }));
}

/** Every input is parsed here. What gets through, and one that does not, goes to the server. */
function inputsFor(operation, id) {
  const names = { id, handle: HANDLE, url: outsideUrl };
  const all = [...oddObjects(jsonSchemaOf(operation.input, 'input'), names)];
  const { true: taken = [], false: refused = [] } = Object.groupBy(all, (input) =>
    String(operation.input.safeParse(input).success),
  );
  const step = Math.ceil(taken.length / MOST_CALLS);
  // Holding a request open is what `wait` is for.
  return [...taken.filter((input, n) => n % step === 0 && !input.wait), ...refused.slice(0, 1)];
}

// What the agent and its machine do comes first, and what removes things last.
const turn = ({ route, allow }) =>
  /^(agent|machine)$/.test(allow[0]) ? 0 : route.startsWith('DELETE') ? 2 : 1;

test.each(operations.toSorted((a, b) => turn(a) - turn(b)).map((one) => [one.route, one]))(
  '%s answers odd input with no fault and no partial write',
  async (route, operation) => {
    const who = caller(await tokenFor(operation));
    const writes = !route.startsWith('GET');
    const needsRun = operation.allow[0] === 'agent' && route.includes('/runs/:id');
    const id = await rowFor(operation);
    const faults = [];

    async function send(input) {
      const sent = needsRun && input.id === id ? { ...input, id: await liveRun(who) } : input;
      const wellFormed = JSON.parse(JSON.stringify(sent), (key, value) =>
        route.includes(`:${key}`) && typeof value === 'string' ? value.toWellFormed() : value,
      );
      const before = writes && (await fingerprint());
      const { status, body } = await who.send(...requestFor(operation, wellFormed, squad.id));
      return { status, body, wrote: writes && status >= 400 && before !== (await fingerprint()) };
    }

    for (const input of inputsFor(operation, id)) {
      const { status, body, wrote } = await send(input);
      // The clock writes too, but not at the same moment twice.
      const partial = wrote && body.error.code !== LOGGED_REFUSAL && (await send(input)).wrote;
      if (status === 500 || status === 503 || status === 429 || partial) {
        faults.push({ status, partial, body, input: JSON.stringify(input).slice(0, 200) });
      }
    }
    expect(faults).toEqual([]);

    if (!writes || operation.signatureHeaders) return;
    const [valid] = inputsFor(operation, id);
    const [method, path] = requestFor(operation, valid, squad.id);
    const [field = 'field'] = Object.keys(jsonSchemaOf(operation.input, 'input').properties ?? {});
    const bodies: [BodyInit, number][] = [
      ['{"cut": ', 400],
      [Buffer.from([0x7b, 0xff, 0x7d]), 400],
      [`{"${field}": ${nested(20_000)}}`, 400],
    ];
    if (!operation.maxBodyBytes) bodies.push([' '.repeat(LIMITS.requestBytes + 1), 413]);
    for (const [body, status] of bodies) {
      const headers = { authorization: `Bearer ${await tokenFor(operation)}` };
      const response = await fetch(url + path, { method, headers, body });
      expect(response.status, await response.text()).toBe(status);
    }
  },
);
