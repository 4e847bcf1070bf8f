import { once } from 'node:events';
import { createServer } from 'node:http';
import { SignJWT } from 'jose';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { listen } from '@/supabase/local/ports';
import { REALTIME_PATH, startRealtime } from '@/supabase/local/realtime/server';
import { type Product, startProduct } from '@/tests/support/product';
import { anonymousClient, signedUpClient } from '@/tests/support/stack';
import { connectAsOwner } from '@/tests/support/start-product';

let product: Product;
let ann: Awaited<ReturnType<typeof signedUpClient>>;

beforeAll(async () => {
  product = await startProduct();
  await product.sql`
    create table public.invited (person uuid, topic text);
    grant select on public.invited to authenticated;
    create policy invited on realtime.messages for select to authenticated using (
      exists (select from public.invited i where i.person = auth.uid() and i.topic = realtime.topic()));`.simple();
  ann = await signedUpClient(product);
});
afterAll(() => product.stop());

async function topicForAnn() {
  const topic = crypto.randomUUID();
  await product.sql`insert into public.invited values (${ann.id}, ${topic})`;
  return topic;
}

const send = (topic: string, payload, sql = product.sql) =>
  sql`select realtime.send(${sql.json(payload)}, 'news', ${topic})`;

async function subscribe(client: typeof ann.client, topic: string, isPrivate = true) {
  const heard: Record<string, unknown>[] = [];
  const channel = client.channel(topic, { config: { private: isPrivate } });
  onTestFinished(async () => void (await client.removeChannel(channel)));
  channel.on('broadcast', { event: 'news' }, ({ payload }) => heard.push(payload));
  const status = await new Promise((resolve) => channel.subscribe(resolve, 60_000));
  return { status, heard };
}

/** A bare socket, for what supabase-js would smooth over by reconnecting. */
async function openSocket(origin = product.url) {
  const socket = new WebSocket(
    `${origin}${REALTIME_PATH}?apikey=${product.publishableKey}&vsn=2.0.0`,
  );
  onTestFinished(() => socket.terminate());
  const events: string[] = [];
  socket.on('message', (data) => events.push(JSON.parse(data.toString())[3]));
  const closed = once(socket, 'close');
  await once(socket, 'open');
  const push = (topic, event, payload) =>
    socket.send(JSON.stringify(['1', '1', `realtime:${topic}`, event, payload]));
  async function join(topic: string) {
    push(topic, 'phx_join', { config: { private: true }, access_token: ann.token });
    const [reply] = await once(socket, 'message');
    expect(JSON.parse(reply)[4].status).toBe('ok');
  }
  return { socket, events, closed, push, join };
}

async function realtimeWith(limits) {
  const keys = {
    jwtSecret: product.settings.SUPABASE_JWT_SECRET,
    publishableKey: product.publishableKey,
  };
  const realtime = await startRealtime(product.adminDatabaseUrl!, keys, limits);
  const server = createServer().on('upgrade', realtime.upgrade);
  onTestFinished(() => realtime.close().then(() => void server.close()));
  return `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}`;
}

test('a subscriber hears what commits on its topic, in order and at any size, and nothing else', async () => {
  const [topic, other] = [await topicForAnn(), await topicForAnn()];
  const { heard } = await subscribe(ann.client, topic);
  await subscribe(ann.client, other);
  await send(other, { n: 'other topic' });
  const undone = product.sql.begin((sql) => [
    send(topic, { n: 'rolled back' }, sql),
    sql`select 1 / 0`,
  ]);
  await expect(undone).rejects.toThrow('division by zero');
  await product.sql`
    select realtime.send(jsonb_build_object('n', n, 'text', repeat('é', 9000)), 'news', ${topic})
    from generate_series(0, 19) n`;
  await expect.poll(() => heard.map(({ n }) => n)).toEqual([...Array(20).keys()]);
  expect(heard[0]).toEqual({ n: 0, text: 'é'.repeat(9000), id: expect.any(String) });
});

test('a join waits for a write that is under way, so that a refetch after it misses nothing', async () => {
  const topic = await topicForAnn();
  const { events, join } = await openSocket();
  let joined;
  await product.sql.begin(async (sql) => {
    await send(topic, {}, sql);
    joined = join(topic);
    await expect
      .poll(() => sql`select from pg_locks where locktype = 'advisory' and not granted`)
      .toHaveLength(1);
    expect(events).toEqual([]);
  });
  await joined;
});

test('another person, a stranger and a public channel are all refused', async () => {
  const topic = await topicForAnn();
  const bob = await signedUpClient(product);
  expect((await subscribe(bob.client, topic)).status).toBe('CHANNEL_ERROR');
  expect((await subscribe(anonymousClient(product), topic)).status).toBe('CHANNEL_ERROR');
  expect((await subscribe(ann.client, topic, false)).status).toBe('CHANNEL_ERROR');
  const [error] = await once(new WebSocket(`${product.url}${REALTIME_PATH}?apikey=wrong`), 'error');
  expect(error.message).toContain('401');
});

test('a signed-in person cannot send, and trying does not fail their transaction', async () => {
  const topic = await topicForAnn();
  await product.sql.begin((sql) => [sql`set local role authenticated`, send(topic, {}, sql)]);
  expect(await product.sql`select from realtime.messages where topic = ${topic}`).toHaveLength(0);
});

test('someone who has lost access is put out when their token is next renewed', async () => {
  const topic = await topicForAnn();
  const { events, push, join } = await openSocket();
  await join(topic);
  await product.sql`delete from public.invited where topic = ${topic}`;
  push(topic, 'access_token', { access_token: ann.token });
  await expect.poll(() => events).toEqual(['phx_reply', 'system', 'phx_close']);
});

test('a channel closes when its token expires', async () => {
  const topic = await topicForAnn();
  const { events, push, join } = await openSocket();
  await join(topic);
  const access_token = await new SignJWT({ sub: ann.id, role: 'authenticated' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('2s')
    .sign(Buffer.from(product.settings.SUPABASE_JWT_SECRET));
  push(topic, 'access_token', { access_token });
  await expect.poll(() => events).toContain('phx_close');
});

test('a socket that talks nonsense, or falls silent, is closed', async () => {
  const garbled = await openSocket();
  garbled.socket.send('{not a frame');
  expect((await garbled.closed)[0]).toBe(1003);
  const silent = await openSocket(await realtimeWith({ idleMs: 300 }));
  expect((await silent.closed)[0]).toBe(1006);
});

test('a subscriber that stops reading is dropped rather than queued for without end', async () => {
  const topic = await topicForAnn();
  const { socket, join } = await openSocket();
  await join(topic);
  socket.pause();
  const sendAndSeeIfFollowed = async () => {
    await send(topic, { text: 'a'.repeat(2_000_000) });
    const [{ free }] =
      await product.sql`select pg_try_advisory_xact_lock_shared(realtime.topic_lock(${topic})) as free`;
    return !free;
  };
  await expect.poll(sendAndSeeIfFollowed).toBe(false);
});

test('old messages are pruned and new ones kept', async () => {
  const topic = await topicForAnn();
  await send(topic, { age: 'old' });
  await product.sql`update realtime.messages set inserted_at = now() - interval '1 hour' where topic = ${topic}`;
  await send(topic, { age: 'new' });
  await realtimeWith({ pruneEveryMs: 50 });
  await expect
    .poll(
      () =>
        product.sql`select payload ->> 'age' as age from realtime.messages where topic = ${topic}`,
    )
    .toEqual([{ age: 'new' }]);
});

test('when the feed loses the database, subscribers are told to reconnect, and hear again', async () => {
  const topic = await topicForAnn();
  const before = await openSocket();
  await before.join(topic);
  const admin = connectAsOwner(product.adminDatabaseUrl!);
  await admin`select pg_terminate_backend(pid) from pg_locks where locktype = 'advisory' and mode = 'ExclusiveLock'`;
  await admin.end();
  await before.closed;

  const after = await openSocket();
  await after.join(topic);
  await send(topic, {});
  await expect.poll(() => after.events).toEqual(['phx_reply', 'broadcast']);
});
