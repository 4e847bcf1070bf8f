// The connector against the real server, with a scripted turn in place of a runtime's model.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { undeliveredResults } from '@/lib/connector/deliver';
import { Installation } from '@/lib/connector/installation';
import { soulPath } from '@/lib/connector/soul';
import { stopWork, work } from '@/lib/connector/worker';
import { createSquad, expireLeases } from '@/tests/support/api';
import { execute } from '@/tests/support/execute';
import { sql, url } from '@/tests/support/product';

vi.mock('@/lib/connector/bundle', () => ({ bundle: { version: 'test', skills: {} } }));

const BUILT = join(import.meta.dirname, '../../dist/connector.mjs');
let home, squad, installation, agent;

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'mc-connector-'));
  vi.stubEnv('HOME', home);
  squad = await createSquad([{ name: 'writer', soul: '# One\n' }]);
  installation = Installation.of(squad);
  installation.machineFile.write({
    origin: url,
    token: squad.machine.token,
    squad: { id: squad.id, slug: squad.slug, name: squad.name },
    links: [],
    listener: false,
    runtimes: [],
  });
  copyFileSync(BUILT, installation.program);
  agent = installation.agent('writer');
  const { name, runtime, model, schedule, token } = squad.agents.writer;
  agent.profile.write({ name, runtime, model, schedule });
  agent.token.write(token);
  return () => rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

// The PATH holds nothing, so that an OpenClaw installed on this machine is never reached.
const bare = () => ({ HOME: home, PATH: home });
const cli = (args: string[], input?: string | Buffer, env = {}) =>
  execute(process.execPath, [BUILT, ...args], { env: { ...bare(), ...env }, cwd: home }, input);
const asWriter = (args: string[], input?: string | Buffer) =>
  cli([...args, '--agent', ' @Writer '], input);
const assign = (title = 'Write it') =>
  squad.owner.post('/api/tasks', { title, assignee: 'writer' });
const reread = (task) => squad.owner.get(`/api/tasks/${task.id}`);
const runtimeThat = (turn = async () => ({ text: 'Written.' })) => ({
  runTurn: vi.fn((_agent, request) => turn(request)),
  abortTurn: vi.fn(async () => {}),
});
const untilStopped = async ({ stop }) => (await once(stop, 'abort'), { error: 'Aborted.' });
const pointAt = (origin: string) =>
  installation.machineFile.write({ ...installation.machine, origin });
const versions = async () =>
  JSON.stringify(await squad.owner.get('/api/agents/writer/soul-versions'));

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
const serveOutage = () => serve((request) => request.socket.destroy());

test('workers started together do each task once, and never two at a time', async () => {
  const tasks = [await assign('A'), await assign('B'), await assign('C')];
  const live = [];
  const runtime = runtimeThat(async () => {
    live.push((await squad.owner.get('/api/runs?status=running')).total);
    return { text: 'Written.' };
  });
  await Promise.all([work(agent, runtime), work(agent, runtime), work(agent, runtime)]);
  expect(live).toEqual([1, 1, 1]);
  for (const task of tasks) expect((await reread(task)).status).toBe('done');
});

test('a result that ends during an outage is kept, and delivered later without a second turn', async () => {
  const task = await assign();
  const outage = await serveOutage();
  const runtime = runtimeThat(async () => (pointAt(outage), { text: 'Kept safe.' }));
  await expect(work(agent, runtime)).rejects.toThrow('Cannot reach');
  expect((await cli(['status'])).output).toContain('waiting to report on "Write it"');

  pointAt(url);
  await work(agent, runtime);
  expect(await reread(task)).toMatchObject({ status: 'done', result: 'Kept safe.' });
  expect(runtime.runTurn).toHaveBeenCalledOnce();
});

test('a result that the server refuses for good stays on disk, and doctor names it', async () => {
  const task = await assign();
  const runtime = runtimeThat(async () => {
    await squad.owner.patch(`/api/tasks/${task.id}`, { status: 'cancelled' });
    return { text: 'Too late.' };
  });
  await work(agent, runtime);
  const [kept] = undeliveredResults(installation);
  expect(kept.outcome).toEqual({ text: 'Too late.' });
  expect(agent.run.read()).toBeUndefined();
  expect((await cli(['doctor'])).output).toContain(kept.path);
});

test('nothing is claimed while an orphaned turn cannot be aborted', async () => {
  await assign('First');
  agent.run.write(await squad.agents.writer.post('/api/runs/next'));
  const second = await assign('Second');
  const runtime = runtimeThat();
  runtime.abortTurn.mockRejectedValueOnce(new Error('The gateway is down.'));
  await expect(work(agent, runtime)).rejects.toThrow('The gateway is down.');
  expect(runtime.runTurn).not.toHaveBeenCalled();

  await work(agent, runtime);
  expect((await reread(second)).status).toBe('done');
});

test('a turn is aborted at the next renewal when its lease is lost', async () => {
  const task = await assign();
  const runtime = runtimeThat(async (turn) => {
    runtime.runTurn.mockResolvedValue({ text: 'Second try.' });
    return (await Promise.all([untilStopped(turn), expireLeases(squad)]))[0];
  });
  await work(agent, runtime);
  expect(runtime.abortTurn).toHaveBeenCalledOnce();
  expect(await reread(task)).toMatchObject({ status: 'done', result: 'Second try.' });
});

test('removing an agent ends its turn, and it claims nothing more', async () => {
  await assign('First');
  await assign('Second');
  const runtime = runtimeThat(untilStopped);
  const working = work(agent, runtime);
  await expect.poll(() => runtime.runTurn.mock.calls.length).toBe(1);
  await Promise.all([stopWork(agent, runtime), working]);
  expect((await squad.owner.get('/api/runs')).runs).toMatchObject([{ status: 'failed' }]);
});

test('an over-long result finishes its run, with the whole as a document', async () => {
  const task = await assign();
  const text = `a${'🌊'.repeat(400_000)}`;
  const runtime = runtimeThat(async () => ({ text: `\0${text}` }));
  await work(agent, runtime);
  const { status, result } = await reread(task);
  expect(status).toBe('done');
  expect(result).toMatch(/^a🌊[^]+Full result: Write it/);
  const [{ body }] = await sql`select body from documents where task_id = ${task.id}`;
  expect(body === text).toBe(true);
});

test('a replaced token is fetched anew with the machine token', async () => {
  agent.token.write(`mca_${'0'.repeat(48)}`);
  const task = await assign();
  await work(agent, runtimeThat());
  expect((await reread(task)).status).toBe('done');
});

test('a local SOUL.md edit is offered once, and stays until the dashboard changes', async () => {
  await work(agent, runtimeThat());
  writeFileSync(soulPath(agent), '# Mine\n');
  await work(agent, runtimeThat());
  await work(agent, runtimeThat());
  expect(readFileSync(soulPath(agent), 'utf8')).toBe('# Mine\n');
  expect((await versions()).match(/# Mine/g)).toHaveLength(1);

  writeFileSync(soulPath(agent), '# Mine again\n');
  await squad.owner.patch('/api/agents/writer', { soul: '# Two\n' });
  await work(agent, runtimeThat());
  expect(readFileSync(soulPath(agent), 'utf8')).toBe('# Two\n');
  expect(await versions()).toContain('# Mine again');
  expect((await squad.owner.get('/api/agents/writer')).soul_state).toBe('synced');
});

test("an editor's line ends and byte-order mark are not an edit", async () => {
  await work(agent, runtimeThat());
  const before = await versions();
  writeFileSync(soulPath(agent), '\uFEFF# One\r\n');
  await work(agent, runtimeThat());
  expect(await versions()).toBe(before);
});

test('a local SOUL.md that is too long to upload is kept beside the new one', async () => {
  await work(agent, runtimeThat());
  writeFileSync(soulPath(agent), 'x'.repeat(20_001));
  await squad.owner.patch('/api/agents/writer', { soul: '# Two\n' });
  await work(agent, runtimeThat());
  const texts = readdirSync(agent.workspace).map((it) => readFileSync(join(agent.workspace, it)));
  expect(texts.map(String).sort()).toEqual(['# Two\n', 'x'.repeat(20_001)]);
});

test('SOUL.md does not change during a turn', async () => {
  await assign();
  let during;
  const runtime = runtimeThat(async () => {
    await squad.owner.patch('/api/agents/writer', { soul: '# Two\n' });
    await cli(['setup']);
    during = readFileSync(soulPath(agent), 'utf8');
    return { text: 'Written.' };
  });
  await work(agent, runtime);
  expect([during, readFileSync(soulPath(agent), 'utf8')]).toEqual(['# One\n', '# Two\n']);
});

test('a check-in succeeds during an outage, so that cron keeps it', async () => {
  pointAt(await serveOutage());
  const { code, output } = await cli(['check-in', '--agent', 'writer']);
  expect([code, output]).toEqual([0, expect.stringContaining('Cannot reach')]);
});

test("a check-in from inside an agent's turn claims nothing", async () => {
  const task = await assign();
  const { code } = await cli(['check-in', '--agent', 'writer'], '', { OPENCLAW_SHELL: 'exec' });
  expect([code, (await reread(task)).status]).toEqual([1, 'assigned']);
});

test('the listener holds its request while work waits that cannot be claimed', async () => {
  await work(agent, runtimeThat());
  await squad.owner.patch('/api/agents/writer', { paused: true });
  await assign();
  const roles = [];
  let asked = 0;
  const relay = await serve(async (request, response) => {
    if (request.url !== '/api/machines/heartbeat') return void response.writeHead(404).end();
    const body = Buffer.concat(await request.toArray());
    const headers = { authorization: request.headers.authorization };
    // The third request shows that the second was answered, and is left hanging.
    if (++asked === 3) return;
    const answer = await fetch(url + request.url, { method: 'POST', body, headers });
    const text = await answer.text();
    roles.push(JSON.parse(text).agents[0].role);
    response.end(text);
  });
  pointAt(relay);
  const listener = spawn(process.execPath, [BUILT, 'listen'], { env: bare() });
  onTestFinished(() => void listener.kill());
  await expect.poll(() => asked).toBeGreaterThan(1);
  await cli(['status']);
  await squad.owner.patch('/api/agents/writer', { role: 'Rests' });
  await expect.poll(() => asked).toBe(3);
  expect(roles).toEqual(['', 'Rests']);
});

test('an agent creates, assigns, lists, reads and finishes tasks by command', async () => {
  const created = await asWriter(['tasks', 'create'], '\uFEFFPlan `Q3`\r\n\r\nIt costs $5.\r\n');
  expect(created.output).toContain('Created #1');
  expect((await asWriter(['tasks', 'assign', '#1', 'writr'])).output).toContain('writer');
  expect((await asWriter(['tasks', 'assign', '1', '@writer'])).code).toBe(0);
  expect((await asWriter(['tasks', 'list', '--mine'])).output).toContain('@writer: Plan `Q3`');
  expect((await asWriter(['team'])).output).toContain('@writer');
  await squad.owner.post('/api/routines', {
    schedule: '@yearly',
    task: { title: 'Look back', assignee: 'writer' },
  });
  expect((await asWriter(['routines'])).output).toMatch(
    /^Look back \(a task for @writer\): .*Next: \d{4}-01-01/,
  );
  expect((await asWriter(['tasks', 'finish'], 'Early.')).output).toContain('no run in progress');

  writeFileSync(join(home, 'plan.md'), 'The plan.');
  const runtime = runtimeThat(async () => {
    await asWriter(['tasks', 'comment', '1'], 'Nearly there.');
    await asWriter(['tasks', 'finish', '--file', 'plan.md']);
    return { text: 'Handed in.' };
  });
  await work(agent, runtime);
  const { output } = await asWriter(['tasks', 'read', '1']);
  expect(output).toMatch(/\[done[^]+> It costs \$5\.\n[^]+> The plan\.[^]+> Nearly there\./);
  expect(output).not.toContain('Handed in.');
});

test('text that is missing or not UTF-8 is refused with the cause', async () => {
  expect((await asWriter(['tasks', 'create'], ' \n')).output).toContain('on stdin');
  expect((await asWriter(['tasks', 'create'], Buffer.from([0x5a, 0xeb]))).output).toContain(
    'UTF-8',
  );
  expect((await squad.owner.get('/api/tasks')).total).toBe(0);
});

test('setup leaves the link unspent when it needs confirming, or OpenClaw is missing', async () => {
  const second = await createSquad(['lead'], { connect: false });
  const setup = (...flags) => cli(['setup', '--url', second.setup_url, ...flags]);
  expect((await setup()).output).toMatch(/Another squad[^]+--yes/);
  expect((await setup('--yes')).output).toContain('OpenClaw is not installed');
  expect((await second.owner.get(second.setupPath)).spent).toBe(false);
});

test('a link that another machine spent says so', async () => {
  const { code, output } = await cli(['setup', '--url', squad.setup_url]);
  expect([code, output]).toEqual([1, expect.stringContaining('already used')]);
});

test('a handle from the server cannot name a path outside the squad', () => {
  for (const handle of ['../main', '/etc', '-rf', 'a/b', '']) {
    expect(() => installation.agent(handle)).toThrow('is not a handle');
  }
});

test('an agent writes, finds and edits a document, and is stopped from overwriting an edit', async () => {
  await assign();
  await asWriter(['docs', 'write', '--task', '1'], '# Prices\r\n\r\nCosts `$40`.\r\n');
  const [{ id }] = (await squad.owner.get('/api/documents')).documents;
  expect((await asWriter(['docs', 'list', '--search', 'cost'])).stdout).toContain(
    `${id} [version 1 by @writer, on #1] Prices`,
  );
  expect((await asWriter(['tasks', 'read', '1'])).stdout).toContain(id);
  expect((await asWriter(['docs', 'read', id, '--raw'])).stdout).toBe('Costs `$40`.\n');

  await squad.owner.patch(`/api/documents/${id}`, { version: 1, body: 'Costs $45.' });
  expect((await asWriter(['docs', 'edit', id, '--replaces', '1'], 'Free')).output).toContain(
    'now at version 2',
  );
  await asWriter(['docs', 'edit', id, '--replaces', '2'], 'Costs $50.');
  expect((await asWriter(['docs', 'read', id])).stdout).toContain('> Costs $50.');

  await asWriter(['say'], '@dana the prices are in.');
  expect(await squad.owner.get('/api/inbox')).toMatchObject({ unread_messages: 1 });
});
