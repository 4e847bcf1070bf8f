// Kinds of setting. Each message finishes a sentence that starts with the setting's name.
import { z } from 'zod';

const TRANSACTION_POOLER_PORT = '6543';

export function switchOf(byDefault: boolean): z.ZodType<boolean> {
  return z.stringbool('must be 1 or 0').default(byDefault);
}

export function wholeNumber(least: number): z.ZodCoercedNumber {
  const error = `must be a whole number, ${least} or more`;
  return z.coerce.number(error).int(error).min(least, error);
}

export const webUrl = z.url({
  protocol: /^https?$/,
  error: 'must be an address such as https://team.example.com',
});

export const origin = webUrl
  .refine(
    (url) => (URL.parse(url)?.pathname ?? '/') === '/',
    'must have no path: the product needs a host of its own',
  )
  .transform((url) => new URL(url).origin);

export const databaseUrl = z
  .url({
    protocol: /^postgres(ql)?$/,
    error:
      'must look like postgres://user:password@host:5432/postgres, with the password percent-encoded',
  })
  .refine((url) => !url.includes('YOUR-PASSWORD'), 'still has the placeholder for its password')
  .refine(
    (url) => URL.parse(url)?.port !== TRANSACTION_POOLER_PORT,
    'names the transaction pooler (port 6543), which carries neither LISTEN nor prepared statements. Use the session pooler or the direct connection (port 5432)',
  );

function isSecretKey(key: string): boolean {
  const claims = Buffer.from(key.split('.')[1] ?? '', 'base64url').toString();
  return key.startsWith('sb_secret_') || claims.includes('"service_role"');
}

export const publishableKey = z
  .string('must be set')
  .refine(
    (key) => !isSecretKey(key),
    'is a secret key, and would be sent to every browser. Use the publishable (or anon) key',
  );
