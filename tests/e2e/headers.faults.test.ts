import { test } from 'vitest';
import { createSquad } from '../support/api.ts';
import { blockedByPolicy, expect } from '../support/browser.ts';
import { url } from '../support/product.ts';
import { openLive, signedInPage } from '../support/session.ts';

test('every page, a missing one too, has a policy with a nonce of its own', async () => {
  const nonces = new Set();
  for (const path of ['/', '/', '/sign-in', '/no-such-page', '/apiary']) {
    const response = await fetch(url + path, { headers: { 'x-nonce': 'chosen' } });
    const policy = response.headers.get('content-security-policy');
    const [, nonce] = /script-src 'nonce-(\S+)' 'strict-dynamic';/.exec(policy);
    nonces.add(nonce);
    expect(policy).toContain("frame-ancestors 'none'");
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
    const scripts = (await response.text()).match(/<script[^>]*>/g);
    expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
  }
  expect(nonces.size).toBe(5);
});

test('the theme, live updates and a clicked image work under the policy, and injected markup runs nothing', async () => {
  const squad = await createSquad();
  const page = await signedInPage(squad.owner.session);
  await page.addInitScript(() => localStorage.setItem('mc-theme', 'dark'));
  // The same server under another name is another origin.
  const elsewhere = `${url.replace('127.0.0.1', 'localhost')}/icon.svg`;
  await squad.owner.post('/api/tasks', { title: 'Look', description: `![A logo](${elsewhere})` });
  await openLive(page, `/s/${squad.slug}/tasks/1`);
  await page.getByRole('button', { name: /Load image from/ }).click();
  await expect(page.getByRole('img', { name: 'A logo' })).toHaveJSProperty('complete', true);
  await expect(page.getByRole('img', { name: 'A logo' })).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(blockedByPolicy).toEqual([]);

  await page.evaluate(() =>
    document.body.insertAdjacentHTML(
      'beforeend',
      `<img src="data:," onerror="document.title='ran'">`,
    ),
  );
  await expect.poll(() => blockedByPolicy.join()).toContain('script-src-attr');
  await expect(page).not.toHaveTitle('ran');
  blockedByPolicy.length = 0;

  // The session's cookie goes with this request, as it would with another site's form.
  const forged = await page.request.post('/api/tasks', { data: { title: 'By cookie' } });
  expect(forged.status()).toBe(401);
});

test('links ignore forwarded headers', async () => {
  const headers = { 'x-forwarded-host': 'elsewhere.example', 'x-forwarded-proto': 'https' };
  const config = await (await fetch(`${url}/api/config`, { headers })).json();
  expect(config.supabase_url).toBe(url);
});
