import type { SupabaseClient } from '@supabase/supabase-js';
import type { OutputOf } from '@/lib/api/routes';
import { isFresh, SESSION_COOKIE, type AccessToken } from './session-cookie';

let client: Promise<SupabaseClient> | undefined;
let tokenFromServer: AccessToken | undefined;

async function createClient(): Promise<SupabaseClient> {
  const [{ createBrowserClient }, response] = await Promise.all([
    import('@supabase/ssr'),
    fetch('/api/config'),
  ]);
  if (!response.ok) throw new Error('The server is not ready. Try again in a moment.');
  const config: OutputOf<'GET /api/config'> = await response.json();
  tokenFromServer = undefined;
  return createBrowserClient(config.supabase_url, config.supabase_publishable_key, {
    cookieOptions: { name: SESSION_COOKIE, secure: location.protocol === 'https:' },
    // The reset page spends its link on submit, so that a mail scanner's visit cannot.
    auth: { detectSessionInUrl: false },
  });
}

/** The browser's one Supabase client. It is loaded on first use, so no page waits for it to paint. */
export function supabase(): Promise<SupabaseClient> {
  client ??= createClient().catch((error: unknown) => {
    client = undefined;
    throw error;
  });
  return client;
}

/** Lets API calls start with the token that the page was rendered for, before the client has loaded. */
export function rememberToken(token: AccessToken): void {
  if (!client) tokenFromServer = token;
}

export async function accessToken(): Promise<string | undefined> {
  if (tokenFromServer && isFresh(tokenFromServer)) return tokenFromServer.access_token;
  const { data } = await (await supabase()).auth.getSession();
  return data.session?.access_token;
}
