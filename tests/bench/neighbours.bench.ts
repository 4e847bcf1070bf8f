import { setTimeout as sleep } from 'node:timers/promises';
import { createSquad } from '../support/api.ts';
import { percentile, report, timings } from './figures.ts';
import { rawRequest, throughput } from './load.ts';
import { options } from './options.ts';

const handles = (count) => Array.from({ length: count }, (_, n) => `agent-${n}`);

/** A quiet squad's p95 for making a task, alone and while another makes them as fast as it can. */
export default async function neighbours() {
  const [quiet, flooding] = await Promise.all([
    createSquad(handles(10)),
    createSquad(handles(200)),
  ]);
  const [callers, flooders] = [quiet, flooding].map(({ agents }) => Object.values(agents));
  async function p95() {
    const taken = [];
    for (const until = Date.now() + options.seconds * 1000; Date.now() < until; await sleep(10)) {
      const caller = callers[taken.length % callers.length];
      taken.push(
        ...(await timings(1, () => caller.post('/api/tasks', { title: crypto.randomUUID() }))),
      );
    }
    return percentile(taken, 0.95);
  }
  const flood = () =>
    throughput(options.seconds, (n) =>
      rawRequest('POST', '/api/tasks', flooders[n % flooders.length].token, {
        title: crypto.randomUUID(),
      }),
    );

  await Promise.all([p95(), flood()]);
  const alone = await p95();
  const [beside, rate] = await Promise.all([p95(), flood()]);
  report("A quiet squad's new task, p95", alone, 'ms');
  report('The same beside a flood over 32 connections', beside, 'ms');
  report('The flood', rate, 'tasks/s');
  report('Beside the flood, against alone', beside / alone, 'times', { atMost: 2 });
}
