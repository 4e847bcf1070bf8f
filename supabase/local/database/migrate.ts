import { hash } from 'node:crypto';
import postgres from 'postgres';
import { progress, SetupError } from '../bootstrap/terminal.mjs';
import { SOURCE_MARK } from '../write-migrations.ts';

const SYNTAX_ERROR = '42601';
const NO_ROUTE = /^(ENETUNREACH|EHOSTUNREACH|ENOTFOUND|EADDRNOTAVAIL)$/;
const IPV6_ADVICE =
  " Supabase's direct address is IPv6 only: on an IPv4 network, use its session pooler.";
const START_AFRESH =
  'In development, `npm run dev -- --reset` erases the embedded database and starts afresh.';

// `schema_migrations` is the Supabase CLI's history, so that it and we can take turns.
const HISTORY_TABLES = `
  select pg_advisory_xact_lock(hashtext('supabase_migrations'));
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations (version text primary key, statements text[], name text);
  create table if not exists supabase_migrations.checksums (version text primary key, sha256 text not null);`;

type Transaction = postgres.TransactionSql;

export function versionOf(file: string): string {
  return file.slice(0, file.indexOf('_'));
}

/** The source file and line of the character at `offset` in a migration. */
function placeOf(file: string, text: string, offset: number): string {
  const lines = text.slice(0, offset).split('\n');
  const mark = lines.findLastIndex((line) => line.startsWith(SOURCE_MARK));
  const source = lines[mark]?.slice(SOURCE_MARK.length) ?? `supabase/migrations/${file}`;
  return `${source}:${lines.length - mark - 1}`;
}

/** Many errors carry no position, so this replays the statements to see which one fails. */
async function findFailingStatement(sql: Transaction, text: string): Promise<number> {
  let start = 0;
  for (const { index } of text.matchAll(/;/g)) {
    try {
      await sql.savepoint((step) => step.unsafe(text.slice(start, index + 1)).simple());
      // A semicolon in a comment ends nothing.
      if (!/--[^\n]*$/.test(text.slice(start, index))) start = index + 1;
    } catch (error) {
      // A syntax error here only means that the semicolon was inside a statement.
      if ((error as postgres.PostgresError).code !== SYNTAX_ERROR) break;
    }
  }
  return start + (/^(\s|--.*)*/.exec(text.slice(start))?.[0].length ?? 0);
}

async function apply(sql: Transaction, file: string, text: string): Promise<void> {
  try {
    await sql.savepoint((step) => step.unsafe(text).simple());
  } catch (error) {
    if (!(error instanceof postgres.PostgresError)) throw error;
    // PostgreSQL counts characters, where JavaScript counts UTF-16 units.
    const offset = error.position
      ? [...text].slice(0, Number(error.position) - 1).join('').length
      : await findFailingStatement(sql, text);
    const reasons = [error.message, error.detail, error.hint, error.where].filter(Boolean);
    throw new SetupError(
      `Migration ${file} failed at ${placeOf(file, text, offset)}\n${reasons.join('\n')}`,
    );
  }
  const version = versionOf(file);
  const name = file.slice(version.length + 1, -'.sql'.length);
  await sql`insert into supabase_migrations.schema_migrations (version, name) values (${version}, ${name})`;
  await sql`
    insert into supabase_migrations.checksums values (${version}, ${hash('sha256', text)})
    on conflict (version) do update set sha256 = excluded.sha256`;
}

async function findPending(
  sql: Transaction,
  migrations: Map<string, string>,
): Promise<[string, string][]> {
  const applied = await sql<{ version: string; sha256: string | null }[]>`
    select version, sha256
    from supabase_migrations.schema_migrations left join supabase_migrations.checksums using (version)`;
  const pending = new Map([...migrations].map((entry) => [versionOf(entry[0]), entry]));
  for (const { version, sha256 } of applied) {
    const [file, text] = pending.get(version) ?? [];
    pending.delete(version);
    if (!sha256) continue;
    if (text === undefined) {
      throw new SetupError(
        `The database has migration ${version}, which this version of Mission Control lacks.\n${START_AFRESH}`,
      );
    }
    if (hash('sha256', text) !== sha256) {
      throw new SetupError(
        `Migration ${file} has changed since it was applied to this database.\n${START_AFRESH}`,
      );
    }
  }
  return [...pending.values()];
}

/** Applies the migrations that the database lacks: all of them, or none. */
export async function migrate(url: string, migrations: Map<string, string>): Promise<void> {
  const database = postgres(url, { max: 1, prepare: false, onnotice: () => {} });
  try {
    await database`select`.catch((error: NodeJS.ErrnoException) => {
      const advice = NO_ROUTE.test(error.code ?? '') ? IPV6_ADVICE : '';
      throw new SetupError(
        `Cannot connect to the database (${error.message || error.code}). Check DATABASE_URL.${advice}`,
      );
    });
    await database.begin(async (sql) => {
      await sql.unsafe(HISTORY_TABLES).simple();
      const pending = await findPending(sql, migrations);
      if (pending.length > 0) progress('Migrating the database');
      for (const [file, text] of pending) await apply(sql, file, text);
    });
  } finally {
    await database.end();
  }
}
