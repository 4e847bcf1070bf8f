import { hash } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { environment } from '@/lib/settings/environment';

const key = (): Uint8Array => hash('sha256', environment().MC_SECRET_KEY, 'buffer');

/** Encrypts text for storage, under MC_SECRET_KEY. */
export function seal(text: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(text))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(key());
}

export async function unseal(sealed: string): Promise<string> {
  return Buffer.from((await compactDecrypt(sealed, key())).plaintext).toString();
}
