import { OAUTH_PROVIDERS } from '../../../lib/settings/sign-in.ts';
import type { LaunchSettings } from '../settings.ts';

interface Provider {
  enabled: true;
  client_id: string;
  secret: string;
  redirect_uri: string;
  url?: string;
}

/** The providers that the operator has given keys for, as Auth takes them. */
export function oauthProviders(
  settings: LaunchSettings,
  publicUrl: string,
): Record<string, Provider> {
  const providers: Record<string, Provider> = {};
  for (const name of OAUTH_PROVIDERS) {
    const prefix = `MC_${name.toUpperCase() as Uppercase<typeof name>}` as const;
    const [client_id, secret] = [settings[`${prefix}_CLIENT_ID`], settings[`${prefix}_SECRET`]];
    if (!client_id || !secret) continue;
    providers[name] = {
      enabled: true,
      client_id,
      secret,
      redirect_uri: `${publicUrl}/auth/v1/callback`,
    };
  }
  if (providers.github && settings.MC_GITHUB_URL) providers.github.url = settings.MC_GITHUB_URL;
  return providers;
}
