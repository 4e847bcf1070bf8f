import { setTimeout as sleep } from 'node:timers/promises';
import { createSquad } from '../support/api.ts';
import { startMission, step } from '../support/missions.ts';
import { words } from './data.ts';
import { percentile, report } from './figures.ts';

const MISSIONS = 12;
const HANDLES = Array.from({ length: 10 }, (_, n) => `agent-${n}`);

export default async function missions() {
  const squad = await createSquad(HANDLES);
  const agents = HANDLES.map((handle) => squad.agents[handle]);
  const taken = [];
  for (let n = 0; n < MISSIONS; n++) {
    await startMission(
      squad,
      HANDLES.map((handle) => step(handle)),
      { title: words(5) },
    );
    for (const [index, agent] of agents.entries()) {
      const run = await agent.post('/api/runs/next');
      const result = words(400);
      const complete = () => agent.post(`/api/runs/${run.run_id}/complete`, { result });
      const next = agents[index + 1];
      if (!next) {
        await complete();
        continue;
      }
      const { cursor } = await next.post('/api/heartbeat');
      const woken = next
        .post('/api/heartbeat', { wait: 50, since: cursor })
        .then(({ has_work }) => {
          if (!has_work) throw new Error('The next agent woke with nothing to claim.');
          return performance.now();
        });
      await sleep(20);
      const start = performance.now();
      await complete();
      taken.push((await woken) - start);
    }
  }
  report('A step’s completion to the next agent’s wake-up, median', percentile(taken, 0.5), 'ms');
  report('A step’s completion to the next agent’s wake-up, p95', percentile(taken, 0.95), 'ms', {
    atMost: 100,
  });
}
