import postgres from 'postgres';
import type { LaunchSettings } from '../settings.ts';

/** Hands the database the settings that it enforces. The last instance to start decides. */
export async function saveServiceSettings(url: string, settings: LaunchSettings): Promise<void> {
  const rows = Object.entries({
    sign_up: settings.MC_SIGN_UP,
    agents: settings.MC_QUOTA_AGENTS,
    people: settings.MC_QUOTA_PEOPLE,
    tasks: settings.MC_QUOTA_TASKS,
    document_mb: settings.MC_QUOTA_DOCUMENT_MB,
    squads: settings.MC_QUOTA_SQUADS,
  }).map(([name, value]) => ({ name, value: String(value) }));
  const sql = postgres(url, { max: 1 });
  await sql`
    insert into app.service_settings ${sql(rows)}
    on conflict (name) do update set value = excluded.value`;
  await sql.end();
}
