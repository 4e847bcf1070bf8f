import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { ApiError } from '@/lib/api/error';

export const SIGNATURE_HEADERS = [
  'webhook-id',
  'webhook-timestamp',
  'webhook-signature',
  'x-hub-signature-256',
] as const;
type SignatureHeaders = Partial<Record<(typeof SIGNATURE_HEADERS)[number], string>>;

export function newSigningSecret(): string {
  return `whsec_${randomBytes(24).toString('base64')}`;
}

/** The headers of the Standard Webhooks specification. */
export function signatureHeaders(
  secret: string,
  id: string,
  payload: string,
): Record<string, string> {
  const now = new Date();
  return {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, payload),
  };
}

function verifyHubSignature(secret: string, payload: string, signature: string): string {
  const expected = Buffer.from(
    `sha256=${createHmac('sha256', secret).update(payload).digest('hex')}`,
  );
  const given = Buffer.from(signature.trim().toLowerCase());
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Error('X-Hub-Signature-256 does not match');
  }
  // This scheme signs no id and no time, so the body itself is what tells a replay.
  return expected.toString();
}

/** Gives the message's id, or throws a 401. It takes Standard Webhooks, and GitHub's scheme. */
export function verifySignature(
  secret: string,
  payload: string,
  headers: SignatureHeaders,
): string {
  try {
    const hubSignature = headers['x-hub-signature-256'];
    if (hubSignature) return verifyHubSignature(secret, payload, hubSignature);
    new Webhook(secret).verify(payload, headers, { jsonParse: false });
    return headers['webhook-id']!;
  } catch (error) {
    throw new ApiError(
      401,
      'bad_signature',
      `${(error as Error).message}. Sign with the routine's secret, in webhook-id, webhook-timestamp ` +
        'and webhook-signature (Standard Webhooks), or in X-Hub-Signature-256.',
    );
  }
}
