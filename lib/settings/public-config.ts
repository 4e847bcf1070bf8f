import { z } from 'zod';
import { environment } from './environment';

export const publicConfigSchema = z.object({
  supabase_url: z.string(),
  supabase_publishable_key: z.string(),
  mail_enabled: z.boolean(),
});
export type PublicConfig = z.output<typeof publicConfigSchema>;

/** The origin for links. Forwarded headers are never read: a proxy needs MC_PUBLIC_URL. */
export function publicOrigin(headers: Pick<Headers, 'get'>): string {
  return environment().MC_PUBLIC_URL ?? `http://${headers.get('host')}`;
}

export function configAt(origin: string): PublicConfig {
  const settings = environment();
  return {
    supabase_url: settings.MC_EMBEDDED ? origin : settings.SUPABASE_URL,
    supabase_publishable_key: settings.SUPABASE_PUBLISHABLE_KEY,
    mail_enabled: settings.MC_MAIL,
  };
}

export function publicConfig(headers: Pick<Headers, 'get'>): PublicConfig {
  return configAt(publicOrigin(headers));
}
