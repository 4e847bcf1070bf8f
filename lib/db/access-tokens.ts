import { createClient, isAuthRetryableFetchError } from '@supabase/supabase-js';
import { decodeProtectedHeader, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import { ApiError } from '@/lib/api/error';
import { perProcess } from '@/lib/service/per-process';
import { environment } from '@/lib/settings/environment';

interface Claims {
  sub?: string;
  role?: unknown;
  exp?: number;
}

const verified = perProcess('access-tokens', () => new LRUCache<string, Claims>({ max: 10_000 }));

const auth = perProcess('auth', () => {
  const { SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY } = environment();
  return createClient(SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY, {
    auth: { persistSession: false, autoRefreshToken: false },
  }).auth;
});

/** A project that moves to signing keys has tokens of both kinds about, so each picks its check. */
async function verify(token: string): Promise<Claims | undefined> {
  const secret = environment().SUPABASE_JWT_SECRET;
  if (secret && decodeProtectedHeader(token).alg === 'HS256') {
    return (await jwtVerify(token, Buffer.from(secret), { algorithms: ['HS256'] })).payload;
  }
  const { data, error } = await auth().getClaims(token);
  // A 401 would sign people out for an outage that is not theirs.
  if (error && (isAuthRetryableFetchError(error) || [429, 500].includes(error.status ?? 0))) {
    throw new ApiError(503, 'unavailable', 'Supabase Auth is not answering. Try again soon.', 2);
  }
  return data?.claims;
}

function rethrowOutage(error: unknown): undefined {
  if (error instanceof ApiError) throw error;
}

/** The id of the person whose Supabase access token this is, or null. */
export async function userOfAccessToken(token: string): Promise<string | null> {
  const claims = verified().get(token) ?? (await verify(token).catch(rethrowOutage));
  if (claims?.role !== 'authenticated' || (claims.exp ?? 0) * 1000 < Date.now()) return null;
  verified().set(token, claims);
  return claims.sub ?? null;
}
