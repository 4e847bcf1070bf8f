import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Stands in for a chat service on loopback, until the test ends. Replace `answer` to script it. */
export async function startReceiver(whenDone = onTestFinished) {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    receiver.requests.push({
      path: request.url,
      headers: request.headers,
      raw,
      body: JSON.parse(raw),
    });
    receiver.answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  whenDone(() => void server.close().closeAllConnections());
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    answer: (response: ServerResponse): unknown => response.end('ok'),
  };
  return receiver;
}
