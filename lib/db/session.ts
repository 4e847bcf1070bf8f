import { headers } from 'next/headers';
import { sessionInCookies, type CookieSession } from './session-cookie';

/** Only the browser renews a session. A page cannot set cookies, so it would lose the new token. */
export async function readSession(): Promise<CookieSession | null> {
  return sessionInCookies((await headers()).get('cookie') ?? '');
}
