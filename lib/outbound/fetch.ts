import { fetchResponseMaxSizeChecker, unicastFetchWrap } from '@atproto-labs/fetch-node';
import { environment } from '@/lib/settings/environment';

const MOST_BYTES = 64 * 1024 * 1024;
// The guard's own words for a literal address, a name that resolves to one, and a local name.
const GUARD_REFUSAL = /non-unicast address|not a public domain/;

const publicFetch = unicastFetchWrap({ fetch: (input, init) => fetch(input, init) });

export class PrivateAddressError extends Error {
  constructor(url: string) {
    super(
      `${new URL(url).host} is a private address, which this server does not call. ` +
        'Its operator can allow that with MC_ALLOW_PRIVATE_URLS=1.',
    );
  }
}

/**
 * The one fetch for addresses that users name. The address is checked as the socket connects, so
 * DNS cannot swap it. A redirect is returned, never followed: it would carry keys to another host.
 */
export async function fetchOutbound(
  input: string | URL | Request,
  init?: RequestInit,
): Promise<Response> {
  const send = environment().MC_ALLOW_PRIVATE_URLS ? fetch : publicFetch;
  try {
    const response = await send(input, { ...init, redirect: 'manual', cache: 'no-store' });
    return fetchResponseMaxSizeChecker(response, MOST_BYTES);
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof Error && GUARD_REFUSAL.test(cause.message))) throw error;
    throw new PrivateAddressError(input instanceof Request ? input.url : String(input));
  }
}
