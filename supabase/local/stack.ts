import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import type { App } from '@supabase/lite';
import postgres from 'postgres';
import { createGateway } from './auth/gateway.ts';
import { createLite } from './auth/lite.ts';
import { createMailer } from './auth/password-reset.ts';
import { oauthProviders } from './auth/providers.ts';
import { type DataFolder, loadSecrets, type Secrets } from './data-folder.ts';
import { ADMIN_ROLE } from './database/cluster.ts';
import { migrate } from './database/migrate.ts';
import { databaseUrl, startDatabase } from './database/server.ts';
import { type Realtime, startRealtime } from './realtime/server.ts';
import type { LaunchSettings } from './settings.ts';
import { readMigrations } from './write-migrations.ts';

/** Everything that a Supabase project would otherwise provide. */
export interface Stack {
  /** The settings that point the app at this stack. */
  appSettings: Record<string, string>;
  /** Answers /auth/v1 and /rest/v1. */
  gateway: RequestListener;
  realtime: Realtime;
  stop(): Promise<void>;
}

async function installPlatform(adminUrl: string, ownerPassword: string): Promise<void> {
  const admin = postgres(adminUrl, { max: 1, onnotice: () => {} });
  await admin.file(join(import.meta.dirname, 'database/platform.sql'));
  await admin.file(join(import.meta.dirname, 'realtime/schema.sql'));
  // ALTER ROLE takes no parameters, so PostgreSQL is asked to quote the password.
  const statements =
    await admin`select format('alter role postgres password %L', ${ownerPassword}::text)`.values();
  await admin.unsafe(String(statements[0]));
  await admin.end();
}

/** Brings a database up to date: Auth's tables, the rest of the platform, then the migrations. */
export async function installSchema(
  lite: App,
  port: number,
  secrets: Secrets,
  migrations: Map<string, string>,
): Promise<void> {
  await lite.ensureSystemSchema();
  await installPlatform(
    databaseUrl(ADMIN_ROLE, secrets.adminPassword, port),
    secrets.ownerPassword,
  );
  await migrate(databaseUrl('postgres', secrets.ownerPassword, port), migrations);
}

export async function startStack(
  folder: DataFolder,
  settings: LaunchSettings,
  { localUrl, publicUrl }: { localUrl: string; publicUrl: string },
): Promise<Stack> {
  const secrets = loadSecrets(folder.path);
  const database = await startDatabase(join(folder.path, 'postgres'), secrets.adminPassword);
  const adminUrl = databaseUrl(ADMIN_ROLE, secrets.adminPassword, database.port);
  const ownerUrl = databaseUrl('postgres', secrets.ownerPassword, database.port);

  const external = oauthProviders(settings, publicUrl);
  const lite = createLite(adminUrl, secrets, { site_url: publicUrl, external });
  lite._mailer = createMailer(settings, publicUrl);
  try {
    await installSchema(lite, database.port, secrets, readMigrations());
    await lite.connection.clearSchemaCache();
  } catch (error) {
    await database.stop();
    throw error;
  }
  const realtime = await startRealtime(adminUrl, secrets);
  Object.assign(folder.holder, { publicUrl, databasePort: database.port });

  return {
    appSettings: {
      SUPABASE_URL: localUrl,
      SUPABASE_PUBLISHABLE_KEY: secrets.publishableKey,
      SUPABASE_JWT_SECRET: secrets.jwtSecret,
      DATABASE_URL: ownerUrl,
      MC_SECRET_KEY: settings.MC_SECRET_KEY ?? secrets.secretKey,
      MC_EMBEDDED: '1',
      MC_SIGN_IN_WITH: Object.keys(external).join(),
      ...(!settings.MC_SMTP_URL && { MC_MAIL: 'off' }),
    },
    gateway: createGateway(lite, settings),
    realtime,
    async stop() {
      await realtime.close();
      await database.stop();
    },
  };
}
