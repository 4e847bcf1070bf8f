import { userOfAccessToken } from '@/lib/db/access-tokens';
import { type Credential, NOBODY } from '@/lib/db/credential';
import { hashSecret, isOurToken } from '@/lib/secrets/tokens';

/** Cookies are never read, so no other site can make a browser write. */
export async function credentialOf(authorization: string | null): Promise<Credential> {
  const token = /^\s*bearer\s+(\S+)\s*$/i.exec(authorization ?? '')?.[1];
  if (!token) return NOBODY;
  if (isOurToken(token)) return { kind: 'token', key: hashSecret(token) };
  const userId = await userOfAccessToken(token);
  return userId ? { kind: 'user', key: userId } : NOBODY;
}
