import { join, resolve } from 'node:path';
import { z } from 'zod';
import { SetupError } from './bootstrap/terminal.mjs';

/** The folder that holds the app. */
export const ROOT = join(import.meta.dirname, '../..');

const HOSTED_SETTINGS = ['SUPABASE_URL', 'SUPABASE_PUBLISHABLE_KEY', 'DATABASE_URL'] as const;

const portError = 'must be a number from 0 to 65535';
const countError = 'must be a whole number above 0';

const settingsSchema = z.object({
  PORT: z.coerce
    .number(portError)
    .int(portError)
    .min(0, portError)
    .max(65535, portError)
    .default(3000),
  HOST: z.string().default('127.0.0.1'),
  MC_DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .default(join(ROOT, '.data')),
  MC_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://team.example.com' })
    .refine(
      (url) => (URL.parse(url)?.pathname ?? '/') === '/',
      'must have no path: the product needs a host of its own',
    )
    .transform((url) => new URL(url).origin)
    .optional(),
  MC_SECRET_KEY: z.string().min(32, 'must be at least 32 characters').optional(),
  MC_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@mail.example.com' })
    .optional(),
  MC_MAIL_FROM: z.string().optional(),
  MC_SIGN_IN_LIMIT: z.coerce.number(countError).int(countError).min(1, countError).default(30),
  MC_TRUST_PROXY: z.stringbool('must be 1 or 0').default(false),
  SUPABASE_URL: z.string().optional(),
  SUPABASE_PUBLISHABLE_KEY: z.string().optional(),
  DATABASE_URL: z.string().optional(),
});

export type LaunchSettings = z.infer<typeof settingsSchema>;

function checkHostedSettings(settings: LaunchSettings): void {
  const missing = HOSTED_SETTINGS.filter((name) => !settings[name]);
  if (missing.length === HOSTED_SETTINGS.length) return;
  if (missing.length > 0) {
    const given = HOSTED_SETTINGS.filter((name) => settings[name]);
    throw new SetupError(
      `To use a Supabase project, also set ${missing.join(' and ')}. ` +
        `To use the embedded database, unset ${given.join(' and ')}.`,
    );
  }
  if (!settings.MC_SECRET_KEY) {
    throw new SetupError(
      'A Supabase project needs MC_SECRET_KEY, which encrypts stored keys. Make one with: openssl rand -hex 32',
    );
  }
}

/** Reads the launcher's settings. Spaces around a value are dropped, and a blank one is unset. */
export function readSettings(env: Record<string, string | undefined>): LaunchSettings {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(trimmed));
  if (error) {
    throw new SetupError(
      error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'),
    );
  }
  checkHostedSettings(data);
  return data;
}
