import { once } from 'node:events';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { createSquad } from '../support/api.ts';
import { nested } from '../support/odd-input.ts';
import { publishableKey, url } from '../support/product.ts';

const SERVER_FAULT = 1011;
const address = `${url.replace('http', 'ws')}/realtime/v1/websocket?apikey=${publishableKey}&vsn=2.0.0`;

async function open() {
  const socket = new WebSocket(address).on('error', () => {});
  await once(socket, 'open');
  return socket;
}

/** The code that the socket closes with, or 'answered' if it goes on to answer another frame. */
async function outcomeOf(frame) {
  const socket = await open();
  const outcome = new Promise((resolve) => {
    socket.on('close', resolve);
    socket.on('message', (data) => String(data).includes('"last"') && resolve('answered'));
  });
  socket.send(frame);
  socket.send(JSON.stringify([null, 'last', 'realtime:none', 'phx_leave', {}]));
  return outcome.finally(() => socket.terminate());
}

test('the Realtime socket answers or closes on any frame, and goes on serving others', async () => {
  const squad = await createSquad();
  const join = (topic, payload = {}) => [
    '1',
    '1',
    topic,
    'phx_join',
    { access_token: squad.owner.token, config: { private: true }, ...payload },
  ];
  const listener = await open();
  const heard = [];
  listener.on('message', (data) => heard.push(String(data)));
  listener.send(JSON.stringify(join(`realtime:squad:${squad.id}`)));

  expect(await outcomeOf('x'.repeat(100_000))).toBeOneOf([1006, 1009]);
  expect(await outcomeOf(nested(30_000))).toBe(1003);
  expect(await outcomeOf(Buffer.from([0, 255, 3]))).toBe(1003);
  for (const topic of ['realtime:\0', 'realtime:\ud800', "realtime:squad:'", '']) {
    expect(await outcomeOf(JSON.stringify(join(topic))), topic).not.toBe(SERVER_FAULT);
  }
  await fc.assert(
    fc.asyncProperty(fc.nat(4), fc.jsonValue(), fc.boolean(), async (place, value, asToken) => {
      const frame = asToken
        ? join('realtime:a', { access_token: value })
        : join('realtime:a').with(place, value);
      expect(await outcomeOf(JSON.stringify(frame))).not.toBe(SERVER_FAULT);
    }),
    { seed: 1, numRuns: 60 },
  );

  await expect.poll(() => heard.join()).toContain('"ok"');
  const task = await squad.owner.post('/api/tasks', { title: 'Still heard' });
  await expect.poll(() => heard.join()).toContain(task.id);
  listener.terminate();
});
