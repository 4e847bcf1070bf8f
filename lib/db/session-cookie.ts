/** Named outright, because the server and the browser may know Supabase by different hosts. */
export const SESSION_COOKIE = 'mc-session';

export interface AccessToken {
  access_token: string;
  /** Seconds since the epoch. */
  expires_at: number;
}

const MARGIN_SECONDS = 30;

export function isFresh(token: AccessToken): boolean {
  return token.expires_at - MARGIN_SECONDS > Date.now() / 1000;
}
