import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test, vi } from 'vitest';
import { fetchOutbound, PrivateAddressError } from '@/lib/outbound/fetch';

const settings = vi.hoisted(() => ({ MC_ALLOW_PRIVATE_URLS: false }));
vi.mock('@/lib/settings/environment', () => ({ environment: () => settings }));

const heard = [];
const server = createServer((request, response) => {
  heard.push(request.url);
  response.writeHead(302, { location: '/elsewhere' }).end('moved');
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address() as { port: number };
afterAll(() => void server.close());

test('a private address is refused before anything is sent, however it is spelled', async () => {
  settings.MC_ALLOW_PRIVATE_URLS = false;
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
    await expect(fetchOutbound(`http://${host}:${port}/`)).rejects.toThrow(PrivateAddressError);
  }
  expect(heard).toEqual([]);
});

test('the operator may allow private addresses, and a redirect is still not followed', async () => {
  settings.MC_ALLOW_PRIVATE_URLS = true;
  const response = await fetchOutbound(`http://127.0.0.1:${port}/hook`);
  expect([response.status, await response.text(), heard]).toEqual([302, 'moved', ['/hook']]);
});
