import type { BrowserContextOptions, Page } from '@playwright/test';
import { SESSION_COOKIE } from '@/lib/db/session-cookie';
import { expect, newPage } from './browser.ts';
import { url } from './product.ts';

export async function setSession(page: Page, session: object): Promise<void> {
  const value = `base64-${Buffer.from(JSON.stringify(session)).toString('base64url')}`;
  await page.context().addCookies([{ name: SESSION_COOKIE, value, url }]);
}

/** A page that holds a session, as signing in would have left it. */
export async function signedInPage(
  session: object,
  options?: BrowserContextOptions,
): Promise<Page> {
  const page = await newPage(options);
  await setSession(page, session);
  return page;
}

/** Opens a page of a squad, and waits until it is interactive and hears changes. */
export async function openLive(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator('[data-connection=live]')).toBeAttached();
}
