import { createClient } from '@supabase/supabase-js';
import { jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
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

async function verify(token: string): Promise<Claims | undefined> {
  const secret = environment().SUPABASE_JWT_SECRET;
  if (!secret) return (await auth().getClaims(token)).data?.claims;
  return (await jwtVerify(token, Buffer.from(secret), { algorithms: ['HS256'] })).payload;
}

/** The id of the person whose Supabase access token this is, or null. */
export async function userOfAccessToken(token: string): Promise<string | null> {
  const claims = verified().get(token) ?? (await verify(token).catch(() => undefined));
  if (claims?.role !== 'authenticated' || (claims.exp ?? 0) * 1000 < Date.now()) return null;
  verified().set(token, claims);
  return claims.sub ?? null;
}
