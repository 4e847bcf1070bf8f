import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Live } from '@/components/data/changes';
import { createRefresher } from '@/components/data/refresher';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
});
afterEach(() => void vi.useRealTimers());

/** A view of a server whose answers take 50 ms, and hold the version from when they were asked. */
function watch(live: Live) {
  const client = new QueryClient();
  const server = { version: 0, requests: 0 };
  const observer = new QueryObserver(client, {
    queryKey: ['view'],
    meta: { live },
    queryFn() {
      server.requests += 1;
      const { version } = server;
      return new Promise((resolve) => setTimeout(resolve, 50, version));
    },
  });
  observer.subscribe(() => {});
  return { server, shown: () => observer.getCurrentResult().data, ...createRefresher(client) };
}

test('a change that arrives during the first load still shows', async () => {
  const { server, shown, refresh } = watch(['tasks']);
  server.version = 1;
  refresh({ tasks: ['a'] });
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown()).toBe(1);
});

test('a view refetches at once for its own row, and not for others', async () => {
  const { server, refresh } = watch([{ table: 'comments', id: 'a' }]);
  await vi.advanceTimersByTimeAsync(1000);
  refresh({ comments: ['b'], tasks: [] });
  expect(server.requests).toBe(1);
  refresh({ comments: ['a'] });
  expect(server.requests).toBe(2);
});

test('a minute of constant changes stays within the rate limit and ends up to date', async () => {
  const { server, shown, refresh } = watch(['tasks']);
  while (server.version < 3000) {
    server.version += 1;
    refresh({ tasks: [] });
    await vi.advanceTimersByTimeAsync(20);
  }
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown()).toBe(3000);
  expect(server.requests).toBeLessThan(400);
});
