import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '@/supabase/local/database/migrate';
import { product, sql } from '@/tests/support/product';
import { connectAsOwner } from '@/tests/support/start-product';

async function emptyDatabase() {
  const name = `scratch_${crypto.randomUUID().slice(0, 8)}`;
  const admin = connectAsOwner(product.adminDatabaseUrl!);
  await admin`create database ${admin(name)} owner postgres`;
  const url = product.databaseUrl.replace(/postgres$/, name);
  const scratch = connectAsOwner(url);
  onTestFinished(async () => {
    await Promise.all([scratch.end(), admin.end()]);
  });
  return {
    scratch,
    apply: (files: Record<string, string>) => migrate(url, new Map(Object.entries(files))),
  };
}

const pets = { '1_pets.sql': 'create table pets (name text primary key);' };

test('each migration is applied once, also when two instances start together', async () => {
  const { scratch, apply } = await emptyDatabase();
  const both = { ...pets, '2_rex.sql': "insert into pets values ('Rex');" };
  await apply(pets);
  await Promise.all([apply(both), apply(both)]);
  expect(await scratch`select name from pets`).toEqual([{ name: 'Rex' }]);

  await expect(apply({ ...both, '2_rex.sql': 'select 1;' })).rejects.toThrow(
    /2_rex.sql has changed since it was applied.*npm run dev -- --reset/s,
  );
  await expect(apply(pets)).rejects.toThrow('has migration 2, which this version');
});

test("a failed migration names its source file, the line and PostgreSQL's reason, and changes nothing", async () => {
  const { scratch, apply } = await emptyDatabase();
  const failing = (last: string) =>
    apply({
      ...pets,
      '2_more.sql': [
        '-- Generated',
        '-- Source: supabase/schemas/02-more/rex.sql',
        '-- 🐕🐕🐕🐕🐕🐕🐕🐕🐕🐕 A comment; with a semicolon',
        'create function one() returns int language plpgsql as $$',
        'begin return 1; end $$;',
        "insert into pets values ('Rex');",
        '',
        last,
      ].join('\n'),
    });
  await expect(failing('selec 1;')).rejects.toThrow('02-more/rex.sql:6\nsyntax error');
  await expect(failing("insert into pets values ('Rex');")).rejects.toThrow(
    '02-more/rex.sql:6\nduplicate key',
  );
  expect(await scratch`select to_regclass('pets') as pets`).toEqual([{ pets: null }]);
});

test('the app connects as no superuser, to a durable database in UTC that knows Unicode', async () => {
  const [database] = await sql`
    select rolsuper, lower('ZOË') as lowered, current_setting('timezone') as zone,
      current_setting('fsync') as fsync, current_setting('synchronous_commit') as synchronous,
      current_setting('listen_addresses') as addresses
    from pg_roles where rolname = current_user`;
  expect(database).toEqual({
    rolsuper: false,
    lowered: 'zoë',
    zone: 'UTC',
    fsync: 'on',
    synchronous: 'on',
    addresses: '127.0.0.1',
  });
});

test('the database refuses a wrong password', async () => {
  const stranger = connectAsOwner(product.databaseUrl.replace(/:\w+@/, ':wrong@'));
  await expect(stranger`select`).rejects.toThrow('password authentication failed');
});
