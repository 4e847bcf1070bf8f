import { newSecret } from '@/lib/secrets/tokens';

export function setupUrl(origin: string, code: string): string {
  return `${origin}/setup/${code}`;
}

export function newSetupLink(origin: string): { url: string; hash: string } {
  const { secret, hash } = newSecret('link');
  return { url: setupUrl(origin, secret), hash };
}
