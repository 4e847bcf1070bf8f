import { randomUUID } from 'node:crypto';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { SESSION_COOKIE } from '@/lib/db/session-cookie';
import { contentTeam } from '@/lib/templates/content-team';
import { expect, newPage } from './browser.ts';
import { publishableKey, url } from './product.ts';

export const PASSWORD = 'a long enough password';

/** Calls the product over HTTP, and throws unless it succeeds. */
export async function request(route: string, token?: string, body?: object) {
  const [method, path] = route.split(' ');
  const response = await fetch(url + path, {
    method,
    body: JSON.stringify(body),
    headers: {
      apikey: publishableKey,
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`);
  return JSON.parse(text || 'null');
}

/** Signs a new person up, and returns their Supabase session. */
export function newSession(name = 'Robin') {
  return request('POST /auth/v1/signup', undefined, {
    email: `${randomUUID()}@example.com`,
    password: PASSWORD,
    data: { name },
  });
}

/** A page that holds a session, as signing in would have left it. */
export async function signedInPage(
  session: object,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await newPage(options);
  const value = `base64-${Buffer.from(JSON.stringify(session)).toString('base64url')}`;
  await page.context().addCookies([{ name: SESSION_COOKIE, value, url }]);
  return page;
}

/** Opens a page of a squad, and waits until it is interactive and hears changes. */
export async function openLive(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator('[data-connection=live]')).toBeAttached();
}

/** Spends a setup link as a machine would, and returns each agent's token by handle. */
export async function connectMachine(setupUrl: string): Promise<Record<string, string>> {
  const { agents } = await request(`POST /api${new URL(setupUrl).pathname}`, undefined, {
    machine_id: randomUUID(),
    name: 'studio',
  });
  return Object.fromEntries(
    agents.map((agent: { handle: string; token: string }) => [agent.handle, agent.token]),
  );
}

/** A new content team, and a page on which its owner is signed in. */
export async function ownerOfNewSquad(options?: BrowserContextOptions) {
  const session = await newSession();
  const squad = await request('POST /api/squads', session.access_token, contentTeam.spec);
  const asOwner = (route: string, body?: object) =>
    request(
      `${route}${route.includes('?') ? '&' : '?'}squad=${squad.id}`,
      session.access_token,
      body,
    );
  return { session, squad, asOwner, page: await signedInPage(session, options) };
}
