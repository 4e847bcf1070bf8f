import { hash, randomBytes } from 'node:crypto';

const PREFIXES = { agent: 'mca_', machine: 'mcm_', person: 'mcu_', link: '' } as const;

export function hashSecret(secret: string): string {
  return hash('sha256', secret);
}

/** The secret goes to the caller once; only its hash is stored. */
export function newSecret(kind: keyof typeof PREFIXES): { secret: string; hash: string } {
  // Hex survives being double-clicked, pasted in a chat or passed as a command's argument.
  const secret = PREFIXES[kind] + randomBytes(kind === 'link' ? 16 : 24).toString('hex');
  return { secret, hash: hashSecret(secret) };
}

export function isOurToken(token: string): boolean {
  return /^mc[amu]_/.test(token);
}
