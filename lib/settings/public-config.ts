import { z } from 'zod';
import { VERSION } from '@/lib/service/version';
import { environment } from './environment';
import { OAUTH_PROVIDERS, SIGN_UP_MODES } from './sign-in';

export const publicConfigSchema = z.object({
  supabase_url: z.string(),
  supabase_publishable_key: z.string(),
  mail_enabled: z.boolean(),
  sign_up: z.enum(SIGN_UP_MODES),
  sign_in_with: z.array(z.enum(OAUTH_PROVIDERS)),
  version: z.string().describe('Of the server, and of the connector that it serves'),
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
    sign_up: settings.MC_SIGN_UP,
    sign_in_with: settings.MC_SIGN_IN_WITH,
    version: VERSION,
  };
}

export function publicConfig(headers: Pick<Headers, 'get'>): PublicConfig {
  return configAt(publicOrigin(headers));
}
