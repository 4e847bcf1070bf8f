import { expect, test } from 'vitest';
import { caller, createSquad, signUp } from '../support/api.ts';
import { sql } from '../support/product.ts';

const stranger = caller(null);
const statusOf = async (who, ...call) => (await who.send(...call)).status;

test('only names are needed, in any script, and check-ins are staggered', async () => {
  const names = ['Zoë', 'Zoe', '小明', 'Дима', 'All'];
  const squad = await createSquad([
    { name: 'Boss', type: 'Lead' },
    ...names.map((name) => ({ name })),
  ]);
  const { agents } = await squad.owner.get('/api/agents');
  expect(agents.map((agent) => agent.handle)).toEqual([
    'boss',
    'zoe',
    'zoe-2',
    'agent',
    'dima',
    'agent-2',
  ]);
  const [lead, ...others] = agents.map((agent) => agent.schedule);
  expect(lead).toMatch(/^[01]-59\/2 \* \* \* \*$/);
  for (const schedule of others) expect(schedule).toMatch(/^[0-4]-59\/[345] \* \* \* \*$/);
  expect(new Set(others).size).toBeGreaterThan(3);
});

test('a bad spec names its fault and creates nothing', async () => {
  const person = await signUp();
  const twins = [1, 2].map(() => ({ name: 'A', handle: 'a' }));
  const problem = async (spec) =>
    (await person.send('POST', '/api/squads', spec)).body.error.message;
  expect(await problem({ name: 'S', agents: twins })).toContain('"a" is already used');
  expect(await problem({ name: 'S', timezone: 'Mars/Base' })).toContain('timezone: "Mars/Base"');
  expect(await problem({ name: 'S', agents: [{ name: 'A', soul: 'x'.repeat(20_001) }] })).toContain(
    'agents[0].soul: is longer than the limit of 20000',
  );
  expect((await person.get('/api/squads')).total).toBe(0);
});

test('looking at a link never spends it, and a spent link shows strangers nothing', async () => {
  const { owner, setupPath } = await createSquad(undefined, { connect: false });
  expect(JSON.stringify(await stranger.get(setupPath))).not.toMatch(/token|mca_/);
  expect(await stranger.get(`${setupPath}/instructions`)).toContain('connector.mjs');
  await stranger.post(setupPath, { machine_id: 'first-machine' });
  expect(await statusOf(stranger, 'GET', setupPath)).toBe(410);
  expect(await statusOf(stranger, 'POST', setupPath, { machine_id: 'other-machine' })).toBe(410);
  expect((await owner.get(setupPath)).spent).toBe(true);
});

test('the same machine may repeat setup, which replaces its tokens', async () => {
  const { owner, agents, machine, machineId, setupPath } = await createSquad();
  const again = await stranger.post(setupPath, { machine_id: machineId });
  expect(await statusOf(agents.lead, 'POST', '/api/heartbeat')).toBe(401);
  expect(await statusOf(machine, 'POST', '/api/machines/heartbeat')).toBe(401);
  for (const { handle, token } of again.agents) {
    expect((await caller(token).get('/api/me')).handle).toBe(handle);
  }
  expect((await owner.get('/api/machines')).total).toBe(1);
});

test('a link ends after a day, on a rotation and on a revocation', async () => {
  const endings = [
    (squad) => sql`update setup_links set expires_at = now() where squad_id = ${squad.id}`,
    (squad) => squad.owner.post('/api/agents/lead/token'),
    async ({ owner }) =>
      owner.delete(`/api/machines/${(await owner.get('/api/machines')).machines[0].id}`),
  ];
  for (const end of endings) {
    const squad = await createSquad();
    await end(squad);
    expect(await statusOf(stranger, 'POST', squad.setupPath, { machine_id: squad.machineId })).toBe(
      410,
    );
  }
});

test('a link for chosen agents moves them to another machine', async () => {
  const { owner, agents, machine } = await createSquad();
  const { setup_url } = await owner.post('/api/setup-links', { agents: ['writer'] });
  const moved = await stranger.post(`/api${new URL(setup_url).pathname}`, {
    machine_id: 'second-machine',
  });
  expect(moved.agents).toMatchObject([{ handle: 'writer' }]);
  expect(await statusOf(agents.writer, 'POST', '/api/heartbeat')).toBe(401);
  expect(await statusOf(machine, 'POST', '/api/machines/agents/writer/token')).toBe(404);
  const { gone } = await machine.post('/api/machines/heartbeat', {
    agents: [{ handle: 'writer' }],
  });
  expect(gone).toEqual([{ handle: 'writer', reason: 'moved' }]);
});
