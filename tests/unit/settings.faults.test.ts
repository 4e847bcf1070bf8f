import { expect, test } from 'vitest';
import { pageHeaders } from '@/lib/service/page-headers';
import { readSettings } from '@/supabase/local/settings';

const project = {
  SUPABASE_URL: 'https://project.example.com',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_1',
  DATABASE_URL: 'postgres://postgres:hunter2@db.example.com:5432/postgres',
  MC_SECRET_KEY: 'k'.repeat(32),
};
const serviceRoleKey = `e30.${Buffer.from('{"role":"service_role"}').toString('base64url')}.x`;

test.each([
  [{ DATABASE_URL: project.DATABASE_URL.replace('5432', '6543') }, 'names the transaction pooler'],
  [
    { DATABASE_URL: 'postgres://postgres:[YOUR-PASSWORD]@db/postgres' },
    'still has the placeholder',
  ],
  [{ DATABASE_URL: 'postgres://postgres:hunter2#@db/postgres' }, 'percent-encoded'],
  [{ SUPABASE_PUBLISHABLE_KEY: 'sb_secret_hunter2' }, 'is a secret key'],
  [{ SUPABASE_PUBLISHABLE_KEY: serviceRoleKey }, 'is a secret key'],
  [{ MC_SIGN_UP: 'invite' }, 'MC_SIGN_UP must be one of: open, invitation, closed.'],
  [{ MC_SIGN_IN_WITH: 'github, apple' }, 'MC_SIGN_IN_WITH must be one of: github, google.'],
  [{ MC_METRICS_TOKEN: 'hunter2' }, 'MC_METRICS_TOKEN must be at least 16'],
  [{ MC_MODEL_KIND: 'openai' }, 'MC_MODEL_API_KEY is needed'],
  [{ MC_HOSTED_RUNS: 'many', PORT: 'x' }, /MC_HOSTED_RUNS must be a whole number.*\nPORT must/],
])('%j is refused before anything starts, without quoting a secret', (change, message) => {
  const start = () => readSettings({ ...project, ...change });
  expect(start).toThrow(message);
  expect(start).not.toThrow('hunter2');
});

test('settings are read as people paste them', () => {
  const pasted = {
    SUPABASE_URL: 'https://project.example.com/rest/v1/\r',
    MC_SIGN_UP: ' Closed ',
    MC_SIGN_IN_WITH: 'GitHub, google,',
  };
  expect(readSettings({ ...project, ...pasted })).toMatchObject({
    SUPABASE_URL: project.SUPABASE_URL,
    MC_SIGN_UP: 'closed',
    MC_SIGN_IN_WITH: ['github', 'google'],
  });
});

test("pages may reach the project's Auth and Realtime, and insist on HTTPS only where it is served", () => {
  const at = (origin) => pageHeaders({ nonce: 'n', origin, supabaseUrl: project.SUPABASE_URL });
  expect(at('https://team.example.com')).toMatchObject({
    'content-security-policy': expect.stringContaining(
      "connect-src 'self' https://project.example.com wss://project.example.com;",
    ),
    'strict-transport-security': 'max-age=31536000',
  });
  expect(at('http://127.0.0.1:3000')).not.toHaveProperty('strict-transport-security');
});
