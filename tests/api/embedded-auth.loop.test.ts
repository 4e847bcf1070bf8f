import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD } from '@/tests/support/api';
import { type Product, startProduct } from '@/tests/support/product';
import { anonymousClient, signedUpClient } from '@/tests/support/stack';

const LIMIT = 8;

let received = '';
const mailServer = createServer((socket) => {
  let inMessage = false;
  socket.write('220 ready\r\n');
  createInterface(socket)
    .on('error', () => socket.destroy())
    .on('line', (line) => {
      received += `${line}\n`;
      if (inMessage && line !== '.') return;
      inMessage = line === 'DATA';
      socket.write(inMessage ? '354 go on\r\n' : '250 ok\r\n');
    });
});

let product: Product;
beforeAll(async () => {
  await once(mailServer.listen(0, '127.0.0.1'), 'listening');
  product = await startProduct({
    env: {
      MC_SMTP_URL: `smtp://127.0.0.1:${(mailServer.address() as AddressInfo).port}`,
      MC_PUBLIC_URL: 'https://team.example.com',
      MC_SIGN_IN_LIMIT: String(LIMIT),
      MC_TRUST_PROXY: '1',
    },
  });
});
afterAll(async () => {
  await product.stop();
  mailServer.close();
});

const authFrom = (address: string) => anonymousClient(product, { 'X-Forwarded-For': address }).auth;

async function useUpAttempts(addressOf: (attempt: number) => string) {
  for (let attempt = 0; attempt < LIMIT; attempt++) {
    const guess = { email: 'nobody@example.com', password: 'a guess' };
    expect((await authFrom(addressOf(attempt)).signInWithPassword(guess)).error?.code).toBe(
      'invalid_credentials',
    );
  }
}

test('a forgotten password is reset by a mailed link, which works once', async () => {
  const { email } = await signedUpClient(product);
  const auth = authFrom('192.0.2.1');
  expect((await auth.resetPasswordForEmail(email)).error).toBeNull();

  expect(received).toContain(`RCPT TO:<${email}>`);
  const text = received.replaceAll('=\n', '').replaceAll('=3D', '=');
  const [, token_hash] =
    /https:\/\/team.example.com\/reset-password\?token_hash=(\w+)&type=recovery/.exec(text)!;
  expect((await auth.verifyOtp({ token_hash, type: 'recovery' })).error).toBeNull();
  expect((await auth.updateUser({ password: 'a newer password' })).error).toBeNull();

  expect((await auth.verifyOtp({ token_hash, type: 'recovery' })).error?.code).toBe('otp_expired');
  expect((await auth.signInWithPassword({ email, password: PASSWORD })).error?.code).toBe(
    'invalid_credentials',
  );
  expect((await auth.signInWithPassword({ email, password: 'a newer password' })).error).toBeNull();
});

test('too many attempts from one address are refused, while sessions and other addresses go on', async () => {
  const { email, client } = await signedUpClient(product);
  const { session } = (await client.auth.getSession()).data;
  await useUpAttempts((attempt) => `198.51.100.${attempt}, 192.0.2.2`);

  const limited = authFrom('192.0.2.2');
  expect((await limited.signInWithPassword({ email, password: PASSWORD })).error).toMatchObject({
    status: 429,
    code: 'over_request_rate_limit',
    message: expect.stringContaining(`the limit is ${LIMIT} in 5 minutes`),
  });
  expect(
    (await limited.signUp({ email: 'new@example.com', password: PASSWORD })).error?.status,
  ).toBe(429);
  expect((await limited.refreshSession(session!)).error).toBeNull();
  expect(
    (await authFrom('192.0.2.3').signInWithPassword({ email, password: PASSWORD })).error,
  ).toBeNull();
});

test('ways of signing in that the product does not use are not offered', async () => {
  expect(
    (await authFrom('192.0.2.4').signInWithOtp({ email: 'new@example.com' })).error?.status,
  ).toBe(404);
});

test('with no proxy in front, claiming another address does not lift the limit', async () => {
  await product.restart({ env: { MC_TRUST_PROXY: undefined } });
  await useUpAttempts((attempt) => `192.0.2.${attempt}`);
  const { error } = await authFrom('192.0.2.99').signUp({
    email: 'new@example.com',
    password: PASSWORD,
  });
  expect(error?.status).toBe(429);
});
