import { maskSecrets } from '@/lib/secrets/mask';

/** An error's message, fit for a terminal, a log or the server. */
export function describeError(error: unknown): string {
  return maskSecrets(error instanceof Error ? error.message : String(error));
}
