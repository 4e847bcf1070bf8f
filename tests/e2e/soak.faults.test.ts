// One scenario at two lengths: `npm test -- faults`, and `npm run soak` for ten minutes.
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { percentile } from '../bench/figures.ts';
import { createSquad } from '../support/api.ts';
import { expectCount } from '../support/board.ts';
import { startProduct } from '../support/product.ts';
import { openLive, signedInPage } from '../support/session.ts';
import { megabytesOf, mishaps } from '../support/soak/mishaps.ts';
import { startTraffic } from '../support/soak/traffic.ts';

const SECONDS = Number(process.env.MC_SOAK_SECONDS ?? 8);
/** Each comes with a mention, so ten minutes have 2,000 of both. */
const TASKS = Math.ceil((SECONDS * 10) / 3);
const AGENTS = Array.from({ length: 50 }, (_, n) => `agent-${n}`);
const LIMITS = { concurrent_runs: 50, agent_runs_per_hour: 1000, agent_runs_per_day: 1000 };
const SECONDS_TO_WARM_UP = 60;

async function seededRandom() {
  const numbers = await fc.sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 10_007 });
  let drawn = 0;
  return () => numbers[drawn++ % numbers.length] / 10_000;
}

test(
  'no work is lost or doubled while instances and PostgreSQL are killed and connections are cut',
  { timeout: (SECONDS + 300) * 1000 },
  async () => {
    // The host carries the database, and lives throughout, so its memory is the one watched.
    await using host = await startProduct();
    await using one = await startProduct({ env: host.settings });
    await using two = await startProduct({ env: host.settings });
    const squad = await createSquad(AGENTS, { product: host, settings: LIMITS });
    const page = await signedInPage(squad.owner.session);
    await openLive(page, `${host.url}/s/${squad.slug}/board`);

    const random = await seededRandom();
    await using traffic = startTraffic(squad, [host, one, two], random);
    const { seen } = traffic;
    const memory = [];
    const adding = (async () => {
      const added = [];
      for (let n = 0; n < TASKS; n++, await sleep((SECONDS * 1000) / TASKS)) {
        added.push(traffic.addWork(n));
        if (n % 10 === 0) memory.push(megabytesOf(host));
      }
      await Promise.all(added);
    })();

    const kinds = mishaps(host, [one, two]);
    const until = Date.now() + SECONDS * 1000;
    let struck = 0;
    for (; struck < kinds.length || Date.now() < until; struck++) {
      await sleep(random() * Math.min(SECONDS * 200, 10_000));
      const shared = await host.sql`
        select task_id from runs where status = 'running' and kind = 'task'
        group by task_id having count(*) > 1`;
      expect(shared).toEqual([]);
      await kinds[struck < kinds.length ? struck : Math.floor(random() * kinds.length)]();
    }
    await adding;
    const jobsLeft = () => traffic.retryFailures().then(() => host.sql`select title from jobs`);
    await expect.poll(jobsLeft, { timeout: 120_000, interval: 500 }).toEqual([]);

    expect(seen.faults).toEqual([]);
    const ids = async (query) => (await query).map(({ id }) => id).sort();
    const tasks = seen.tasks.toSorted();
    expect(tasks).toHaveLength(TASKS);
    expect(await ids(host.sql`select id from tasks`)).toEqual(tasks);
    expect(await ids(host.sql`select id from tasks where status = 'done'`)).toEqual(tasks);
    const completed = host.sql`runs where status = 'completed'`;
    expect(await ids(host.sql`select task_id as id from ${completed} and kind = 'task'`)).toEqual(
      tasks,
    );
    await expect
      .poll(() => seen.results.toSorted())
      .toEqual(await ids(host.sql`select id from ${completed}`));
    expect(await ids(host.sql`select id from comments where body like '@%'`)).toEqual(
      seen.mentions.map(({ id }) => id).sort(),
    );
    expect(
      seen.mentions.filter(({ mark, handle }) => !seen.prompts.get(mark)?.has(handle)),
    ).toEqual([]);
    await expectCount(page, 'Done', TASKS.toLocaleString('en'));

    const [, early, , late] = [0, 1, 2, 3].map((quarter) =>
      percentile(
        memory.slice((memory.length * quarter) / 4, (memory.length * (quarter + 1)) / 4),
        0.5,
      ),
    );
    if (SECONDS > SECONDS_TO_WARM_UP) {
      console.log({ tasks: TASKS, mishaps: struck, answered503: seen.outages, early, late });
      expect(late).toBeLessThan(early * 1.25);
    }
  },
);
