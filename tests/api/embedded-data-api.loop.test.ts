// @supabase/lite is alpha, and each of these would fail with it as it ships.
import { get } from 'node:http';
import { SignJWT } from 'jose';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Product, product as shared, startProduct } from '@/tests/support/product';
import { anonymousClient, signedUpClient } from '@/tests/support/stack';

let product: Product;
let ann: Awaited<ReturnType<typeof signedUpClient>>;

beforeAll(async () => {
  product = await startProduct();
  await product.sql`
    create table public.locked (secret text);
    insert into public.locked values ('hidden');
    create table public.jottings (
      author uuid default auth.uid(), words text check (words <> ''), at timestamptz, extra jsonb);
    alter table public.jottings enable row level security;
    create policy own on public.jottings to authenticated using (author = auth.uid());
    grant select, insert on public.jottings to authenticated;
    create function public.kind_of(value jsonb) returns text language sql as 'select jsonb_typeof(value)';
    create function public.refuse() returns void language plpgsql as $$ begin raise 'Not today'; end $$;
    grant execute on function public.kind_of, public.refuse to authenticated;
    create schema unlisted;
    create table unlisted.things ();
    grant usage on schema unlisted to authenticated;
    grant select on unlisted.things to authenticated;`.simple();
  ann = await signedUpClient(product);
});
afterAll(() => product.stop());

test('a table that was granted to nobody stays closed, from the first request on', async () => {
  for (const client of [anonymousClient(product), ann.client]) {
    expect((await client.from('locked').select()).error?.code).toBe('42501');
  }
});

test('people who ask at the same moment each see only their own rows', async () => {
  const people = [await signedUpClient(product), await signedUpClient(product)];
  for (const { client, id } of people) await client.from('jottings').insert({ words: id });
  const askers = Array.from({ length: 40 }, (_, i) => people[i % 2]);
  const answers = await Promise.all(
    askers.map(({ client }) => client.from('jottings').select('words')),
  );
  expect(answers.map(({ data }) => data)).toEqual(askers.map(({ id }) => [{ words: id }]));
});

test('only the public schema is offered', async () => {
  expect((await ann.client.schema('unlisted').from('things').select()).error?.code).toBe(
    'PGRST106',
  );
});

test.each([
  '/_system/info',
  '/rest/v1/../../_system/info',
  '/auth/v1/%2e%2e/%2e%2e/_system/config',
  '/storage/v1/bucket',
])("lite's own page %s is not served", async (path) => {
  // Unlike fetch, this sends the path as it is written.
  const status = await new Promise((resolve) =>
    get(product.url, { path, headers: { apikey: product.publishableKey } }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );
  expect(status).toBeOneOf([400, 404]);
});

test("a request needs this installation's key, and a token that it signed", async () => {
  expect((await fetch(`${product.url}/rest/v1/jottings`)).status).toBe(401);
  const withOtherKey = anonymousClient({ ...product, publishableKey: shared.publishableKey });
  expect((await withOtherKey.from('jottings').select()).status).toBe(401);

  for (const secret of ['unsafe-secret-change-me', shared.settings.SUPABASE_JWT_SECRET]) {
    const token = await new SignJWT({ sub: ann.id, role: 'authenticated', aud: 'authenticated' })
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime('1h')
      .sign(Buffer.from(secret));
    const forger = anonymousClient(product, { Authorization: `Bearer ${token}` });
    expect((await forger.from('jottings').select()).status).toBe(401);
  }
});

test('JSON arrives as JSON, and times come back in ISO form', async () => {
  expect((await ann.client.rpc('kind_of', { value: { a: 1 } })).data).toBe('object');
  expect((await ann.client.rpc('kind_of', { value: [1] })).data).toBe('array');
  const row = { at: '2027-03-04T05:06:07.123456+00:00', extra: { tags: ['é'] } };
  expect((await ann.client.from('jottings').insert(row).select('at, extra')).data).toEqual([row]);
});

test('a failed check or a raised refusal is a 400 with its reason', async () => {
  expect(await ann.client.rpc('refuse')).toMatchObject({
    status: 400,
    error: { message: 'Not today' },
  });
  const { status, error } = await ann.client.from('jottings').insert({ words: '' });
  expect([status, error?.message]).toEqual([400, expect.stringContaining('jottings_words_check')]);
});

test('a request over 1 MB is refused, naming the limit', async () => {
  const { status, error } = await ann.client
    .from('jottings')
    .insert({ words: 'a'.repeat(1_100_000) });
  expect([status, error?.message]).toEqual([413, expect.stringContaining('1 MB')]);
});

test('requests do not run as the superuser when no table has row security', async () => {
  const secured =
    await product.sql`select oid::regclass::text as name from pg_class where relrowsecurity`;
  for (const { name } of secured)
    await product.sql.unsafe(`alter table ${name} disable row level security`);
  await product.restart();
  expect((await anonymousClient(product).from('locked').select()).error?.code).toBe('42501');
});
