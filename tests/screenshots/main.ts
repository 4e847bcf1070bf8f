// `npm run screenshots`: the README's two pictures, from a fresh product.
import { chromium } from '@playwright/test';
import { onStopRequest } from '../../supabase/local/bootstrap/processes.mjs';
import { exitWithError, progress } from '../../supabase/local/bootstrap/terminal.mjs';
import { buildApp } from '../../supabase/local/build.ts';
import { signIn } from '../bench/pages.ts';
import { findChromium, installChromium } from '../support/chromium.ts';
import { shareProduct, startProduct } from '../support/start-product.ts';

async function main(): Promise<void> {
  onStopRequest(() => process.exit(130));
  await installChromium();
  await buildApp();
  await using product = await startProduct();
  shareProduct(product);
  progress('Putting a squad to work');
  const { livelySquad } = await import('./lively-squad.ts');
  const squad = await livelySquad();

  await using browser = await chromium.launch({ executablePath: findChromium(), env: {} });
  const page = await browser.newPage({
    baseURL: product.url,
    viewport: { width: 1440, height: 940 },
    deviceScaleFactor: 2,
  });
  await signIn(page, squad.owner, `/s/${squad.slug}/board`);
  await page.waitForSelector('[data-status=done] [data-card]');
  await page.waitForSelector('[data-connection=live]', { state: 'attached' });
  await page.screenshot({ path: 'docs/images/board.png', animations: 'disabled' });

  await page.getByRole('link', { name: 'Office' }).click();
  await page.getByRole('log').getByText('started').first().waitFor();
  await page.waitForTimeout(2000);
  await squad.agents.pixel.post('/api/tasks/1/comments', {
    body: 'The hero image is ready. It has a cat in it.',
  });
  await squad.owner.post('/api/tasks', { title: 'Thank the beta testers', assignee: 'echo' });
  await page.getByRole('log').getByText('Thank the beta testers').waitFor();
  // The ticket is then half-way to its desk.
  await page.waitForTimeout(700);
  await page.screenshot({ path: 'docs/images/office.png' });
  progress('Wrote docs/images/office.png and docs/images/board.png');
}

main().then(() => process.exit(0), exitWithError);
