// Supabase's clients are loaded on first use. A squad's pages need only Realtime until the access
// token runs out, which keeps the rest of supabase-js out of their download.
import type { RealtimeClient } from '@supabase/realtime-js';
import type { SupabaseClient } from '@supabase/supabase-js';
import type { PublicConfig } from '@/lib/settings/public-config';
import { SESSION_COOKIE, sessionInCookies } from './session-cookie';

let config: PublicConfig | undefined;

async function loadConfig(): Promise<PublicConfig> {
  if (config) return config;
  const response = await fetch('/api/config');
  if (!response.ok) throw new Error('The server is not ready. Try again in a moment.');
  return (config = (await response.json()) as PublicConfig);
}

/** The browser's one Supabase client, for Auth. */
export async function supabase(): Promise<SupabaseClient> {
  const [{ createBrowserClient }, settings] = await Promise.all([
    import('@supabase/ssr'),
    loadConfig(),
  ]);
  return createBrowserClient(settings.supabase_url, settings.supabase_publishable_key, {
    cookieOptions: { name: SESSION_COOKIE, secure: location.protocol === 'https:' },
    // The reset page spends its link on submit, so that a mail scanner's visit cannot.
    auth: { detectSessionInUrl: false },
  });
}

/** The access token, renewed if need be. Null means signed out; failing to reach Auth throws. */
export async function accessToken(): Promise<string | null> {
  const session = sessionInCookies(document.cookie);
  if (!session) return null;
  if (session.fresh) return session.accessToken;
  const { data, error } = await (await supabase()).auth.getSession();
  // Auth removes the cookie when it refuses a renewal, and keeps it when it got no answer.
  if (error && sessionInCookies(document.cookie)) throw error;
  return data.session?.access_token ?? null;
}

/** A socket that asks `token` for the current access token at each heartbeat. */
export async function createRealtime(token: () => Promise<string | null>): Promise<RealtimeClient> {
  const [{ RealtimeClient }, settings] = await Promise.all([
    import('@supabase/realtime-js'),
    loadConfig(),
  ]);
  const address = `${settings.supabase_url.replace(/^http/, 'ws').replace(/\/$/, '')}/realtime/v1`;
  const client = new RealtimeClient(address, {
    params: { apikey: settings.supabase_publishable_key },
    accessToken: token,
  });
  await client.setAuth();
  return client;
}
