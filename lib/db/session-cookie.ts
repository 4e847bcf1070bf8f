/** Named outright, because the server and the browser may know Supabase by different hosts. */
export const SESSION_COOKIE = 'mc-session';

/** Longer than Realtime's 25-second heartbeat, so that its token is renewed before it ends. */
const MARGIN_SECONDS = 60;

export interface CookieSession {
  accessToken: string;
  email: string;
  /** False when the access token must be renewed before use. */
  fresh: boolean;
}

/**
 * Reads the cookie that @supabase/ssr writes, without the 70 KB of supabase-js. It is not verified
 * here: every operation checks the token itself.
 */
export function sessionInCookies(cookies: string): CookieSession | null {
  // A long session is split over `name.0`, `name.1` and so on.
  const chunks = [
    ...cookies.matchAll(new RegExp(`(?:^|; )${SESSION_COOKIE}(?:\\.(\\d+))?=([^;]*)`, 'g')),
  ];
  const value = chunks
    .sort((a, b) => Number(a[1]) - Number(b[1]))
    .map((chunk) => chunk[2])
    .join('');
  try {
    const binary = atob(
      value
        .replace(/^base64-/, '')
        .replaceAll('-', '+')
        .replaceAll('_', '/'),
    );
    const session = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))),
    );
    return {
      accessToken: String(session.access_token),
      email: String(session.user.email ?? ''),
      fresh: session.expires_at - MARGIN_SECONDS > Date.now() / 1000,
    };
  } catch {
    return null;
  }
}
