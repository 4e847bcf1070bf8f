import { createChunks, stringToBase64URL } from '@supabase/ssr';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SESSION_COOKIE, sessionInCookies } from '@/lib/db/session-cookie';

test('a session of any length and script is read as @supabase/ssr wrote it', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'a@?~ëж語🙂') }),
      fc.nat(9000),
      (email, length) => {
        const session = { access_token: 'a'.repeat(length), expires_at: 2 ** 33, user: { email } };
        const chunks = createChunks(
          SESSION_COOKIE,
          `base64-${stringToBase64URL(JSON.stringify(session))}`,
        );
        const cookies = chunks.reverse().map(({ name, value }) => `${name}=${value}`);
        expect(
          sessionInCookies([`${SESSION_COOKIE}-code-verifier=x`, ...cookies].join('; ')),
        ).toEqual({ accessToken: session.access_token, email, fresh: true });
      },
    ),
    { seed: 2 },
  );
});

test('a missing or damaged cookie counts as signed out', () => {
  expect(
    ['', 'other=1', `${SESSION_COOKIE}=base64-e30`, `${SESSION_COOKIE}=%%`].map(sessionInCookies),
  ).toEqual([null, null, null, null]);
});
