import { combineChunks, stringFromBase64URL } from '@supabase/ssr';
import { cookies } from 'next/headers';
import { cache } from 'react';
import { z } from 'zod';
import { SESSION_COOKIE } from './session-cookie';

const storedSession = z.object({
  access_token: z.string(),
  expires_at: z.number(),
  user: z.object({ email: z.string().default('') }),
});

/**
 * The session in the request's cookie: unverified, since each operation checks the token itself.
 * Only the browser renews it. A page cannot set cookies, so renewing here would lose the new token.
 */
export const readSession = cache(async (): Promise<z.infer<typeof storedSession> | null> => {
  const jar = await cookies();
  const value = await combineChunks(SESSION_COOKIE, (name) => jar.get(name)?.value);
  if (!value) return null;
  try {
    return storedSession.parse(JSON.parse(stringFromBase64URL(value.replace(/^base64-/, ''))));
  } catch {
    return null;
  }
});
