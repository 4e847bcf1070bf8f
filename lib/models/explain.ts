import { APICallError, RetryError, StreamProviderError } from 'ai';
import { PrivateAddressError } from '@/lib/outbound/fetch';
import { maskSecrets } from '@/lib/secrets/mask';
import type { ChosenModel } from './choose';
import { ModelFailure } from './failure';

const OUT_OF_CREDIT = /insufficient_quota|credit balance|exceeded your current quota/i;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

export function nameOf({ provider, isOperators }: ChosenModel): string {
  return isOperators ? "This server's model" : `The provider "${provider}"`;
}

export function inSeconds(count: number): string {
  return `${count} second${count === 1 ? '' : 's'}`;
}

export function cutShort(chosen: ChosenModel): ModelFailure {
  return new ModelFailure('cut', `${nameOf(chosen)} broke off in the middle of its answer.`);
}

/** Retry-After is a number of seconds or a date. OpenAI also sends milliseconds. */
function retryAfter(headers: Record<string, string> = {}): number | undefined {
  const given = headers['retry-after'] ?? '';
  const seconds =
    Number(headers['retry-after-ms']) / 1000 ||
    Number(given) ||
    (Date.parse(given) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(Math.ceil(seconds), LONGEST_WAIT_SECONDS) : undefined;
}

function providersWords({ message }: Error, { apiKey, isOperators }: ChosenModel): string {
  if (isOperators || !message) return '';
  const words = maskSecrets(apiKey ? message.replaceAll(apiKey, '[hidden]') : message);
  return ` It said: ${words.replace(/\s+/g, ' ').slice(0, 300)}`;
}

function explainStatus(status: number, error: Error, chosen: ChosenModel): ModelFailure {
  const who = nameOf(chosen);
  const mend = (advice: string): string => (chosen.isOperators ? 'Tell its operator.' : advice);
  const call = APICallError.isInstance(error) ? error : undefined;
  const wait = retryAfter(call?.responseHeaders);
  const later = wait ? `Try again in ${inSeconds(wait)}.` : 'Try again soon.';

  if (status === 401) {
    const advice = mend('Check the key, and enter it again.');
    return new ModelFailure('wrong_key', `${who} did not accept its key. ${advice}`);
  }
  if (status === 402 || OUT_OF_CREDIT.test(call?.responseBody ?? error.message)) {
    const advice = mend('Add credit there, or use another key.');
    return new ModelFailure('no_credit', `${who} is out of credit. ${advice}`);
  }
  if (status === 404) {
    const advice = mend("Check the model's name and the address.");
    return new ModelFailure('unknown_model', `${who} has no model "${chosen.model}". ${advice}`);
  }
  if (status === 429) {
    return new ModelFailure('rate_limited', `${who} is at its rate limit. ${later}`, wait);
  }
  if (status >= 500 || status === 408) {
    return new ModelFailure('unavailable', `${who} is overloaded or down. ${later}`, wait);
  }
  if (status < 400) {
    const advice = mend('Use the address that it redirects to.');
    return new ModelFailure('refused', `${who} answered with a redirect. ${advice}`);
  }
  return new ModelFailure('refused', `${who} refused the call.${providersWords(error, chosen)}`);
}

/** Turns whatever the SDK throws into plain words. The SDK's errors hold the whole request. */
export function explainFailure(error: unknown, chosen: ChosenModel): ModelFailure {
  if (error instanceof ModelFailure) return error;
  if (RetryError.isInstance(error)) return explainFailure(error.lastError, chosen);
  if (error instanceof PrivateAddressError) {
    return new ModelFailure('private_address', error.message);
  }
  if (StreamProviderError.isInstance(error)) {
    return explainStatus(error.statusCode ?? 500, error, chosen);
  }
  if (!APICallError.isInstance(error) || error.statusCode === 200) return cutShort(chosen);
  if (error.statusCode) return explainStatus(error.statusCode, error, chosen);
  const place = chosen.isOperators ? '' : ` at ${new URL(chosen.baseUrl).host}`;
  return new ModelFailure('unreachable', `${nameOf(chosen)} could not be reached${place}.`);
}
