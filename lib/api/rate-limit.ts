import { LRUCache } from 'lru-cache';
import type { Credential } from '@/lib/db/credential';
import { perProcess } from '@/lib/service/per-process';
import { ApiError } from './error';
import { LIMITS } from './limits';

const MINUTE = 60_000;

// Counted on each instance, so that a flood is turned away before it reaches the database.
const windows = perProcess(
  'rate-limits',
  () => new LRUCache<string, { count: number; endsAt: number }>({ max: 100_000 }),
);

export function countRequest(credential: Credential, bucket = 'requests'): void {
  if (credential.kind === 'none') return;
  const key = `${bucket}:${credential.key}`;
  const now = Date.now();
  const window = windows().get(key);
  if (!window || window.endsAt <= now) {
    windows().set(key, { count: 1, endsAt: now + MINUTE });
  } else if (++window.count > LIMITS.requestsPerMinute) {
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    const message = `Over the limit of ${LIMITS.requestsPerMinute} requests a minute. Wait ${seconds} s.`;
    throw new ApiError(429, 'rate_limited', message, seconds);
  }
}
