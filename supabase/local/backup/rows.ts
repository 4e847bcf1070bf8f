import type { TransactionSql } from 'postgres';
import type { Secrets } from '../data-folder.ts';
import type { Entry, Header } from './file.ts';

const BATCH_CHARACTERS = 1_000_000;

/** The columns that can be written, by table. Realtime's messages are of no use later. */
async function tablesOf(sql: TransactionSql): Promise<Map<string, string>> {
  const tables = await sql<{ name: string; columns: string }[]>`
    select format('%I.%I', nspname, relname) as name,
      string_agg(quote_ident(attname), ', ' order by attnum) as columns
    from pg_class c join pg_namespace n on n.oid = relnamespace join pg_attribute on attrelid = c.oid
    where relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
      and nspname !~ '^(pg_.*|information_schema|realtime|supabase_migrations)$'
    group by 1 order by 1`;
  return new Map(tables.map(({ name, columns }) => [name, columns]));
}

export async function* dumpRows(
  sql: TransactionSql,
  secrets: Secrets,
): AsyncGenerator<Header | Entry> {
  const migrations = await sql`select version, sha256 from supabase_migrations.checksums`.values();
  // Read after the snapshot was taken, so no saved row is ahead of its sequence.
  const sequences = await sql`
    select format('%I.%I', schemaname, sequencename), last_value::text
    from pg_sequences where last_value is not null`.values();
  yield {
    mission_control_backup: 1,
    secrets,
    migrations: Object.fromEntries(migrations),
    sequences: Object.fromEntries(sequences),
  };
  for (const table of (await tablesOf(sql)).keys()) {
    yield { table };
    for await (const rows of sql
      .unsafe(`select (saved.*)::text as line from ${table} saved`)
      .cursor(100)) {
      yield* rows.map(({ line }) => line as string);
    }
  }
}

export async function loadRows(
  sql: TransactionSql,
  header: Header,
  entries: AsyncIterable<Entry>,
): Promise<void> {
  // Triggers and foreign keys have had their say, when the rows were first written.
  await sql`set local session_replication_role = replica`;
  const tables = await tablesOf(sql);
  await sql.unsafe(`truncate ${[...tables.keys()].join(', ')}`);
  let table = '';
  let batch: string[] = [];
  let characters = 0;

  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    const columns = tables.get(table);
    if (!columns) throw new Error(`The backup has rows of an unknown table, ${table}.`);
    await sql.unsafe(
      `insert into ${table} (${columns}) overriding system value
       select ${columns} from unnest($1::text[]::${table}[])`,
      [batch],
    );
    [batch, characters] = [[], 0];
  }

  for await (const entry of entries) {
    if (typeof entry === 'string') {
      batch.push(entry);
      characters += entry.length;
      if (characters > BATCH_CHARACTERS) await flush();
    } else {
      await flush();
      table = entry.table;
    }
  }
  await flush();
  for (const [name, value] of Object.entries(header.sequences)) {
    await sql`select setval(${name}::text::regclass, ${value}::bigint)`;
  }
}
