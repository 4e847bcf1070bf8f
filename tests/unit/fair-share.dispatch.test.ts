import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareFairly } from '@/lib/hosted/fair-share';

const agents = (squads) => squads.map((squad_id, agent) => ({ squad_id, agent: String(agent) }));
const squads = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 30 });

test('the worker never passes its limit, and a squad with no run gets a free place first', async () => {
  await fc.assert(
    fc.property(squads, squads, fc.integer({ min: 1, max: 10 }), (waiting, working, free) => {
      const chosen = shareFairly(
        agents([...waiting, 'new']),
        agents(working),
        working.length + free,
      );
      expect(chosen.length).toBeLessThanOrEqual(free);
      const idle = new Set([...waiting, 'new']).difference(new Set(working));
      const first = chosen.slice(0, idle.size).map(({ squad_id }) => squad_id);
      expect(new Set(first).intersection(idle).size).toBe(Math.min(free, idle.size));
    }),
    { seed: 7 },
  );
});

test('a squad alone takes half of the places', () => {
  expect(shareFairly(agents(Array(500).fill('a')), [], 500)).toHaveLength(250);
});
