import { chromium } from '@playwright/test';
import { SESSION_COOKIE } from '@/lib/db/session-cookie';
import { findChromium } from '../support/chromium.ts';
import { changedFile, orchestrating, planFor } from '../support/coding.ts';
import { url } from '../support/product.ts';
import { percentile, report } from './figures.ts';

export default async function coding() {
  const squad = await orchestrating({ workers: 1 });
  await squad.plan(planFor(['src']));
  const lines = (file) =>
    Array.from(
      { length: 200 },
      (_, n) => `export const price${n} = convert(catalogue[${file}].items[${n}], currency);`,
    );
  await squad.work(
    'chisel',
    Array.from({ length: 25 }, (_, n) => changedFile(`src/file-${n}.ts`, lines(n))),
  );

  await using browser = await chromium.launch({ executablePath: findChromium(), env: {} });
  const value = `base64-${Buffer.from(JSON.stringify(squad.owner.session)).toString('base64url')}`;
  const [loads, clicks] = [[], []];
  for (let n = 0; n < 7; n++) {
    await using page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.context().addCookies([{ name: SESSION_COOKIE, value, url }]);
    const firstLineShown = () =>
      page
        .waitForFunction(
          () => document.querySelector('[aria-label=Diff] code') && performance.now(),
        )
        .then((time) => time.jsonValue());
    const address = `${url}/s/${squad.slug}/code/1`;
    await page.goto(`${address}/review`, { waitUntil: 'commit' });
    loads.push(await firstLineShown());

    await page.goto(address);
    const clickedAt = await page.getByRole('link', { name: 'Review changes' }).evaluate((link) => {
      link.click();
      return performance.now();
    });
    clicks.push((await firstLineShown()) - clickedAt);
  }
  const target = { atMost: 1000 };
  report('Open a diff of 5,000 lines by a click, median', percentile(clicks, 0.5), 'ms', target);
  report('The same by its URL, empty cache, median', percentile(loads, 0.5), 'ms', target);
}
