import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { addPerson, createSquad, doNextRun, openDecisions } from '../support/api.ts';
import { execute } from '../support/execute.ts';
import {
  COMBINING,
  hostedSquad,
  plan,
  PLANNING,
  reaches,
  subtask,
  TOKYO,
  TOKYO_PLAN,
  TRIO,
} from '../support/hosted.ts';
import { PERPLEXITY_KEY, startPerplexity } from '../support/perplexity.ts';
import { url } from '../support/product.ts';
import { refusal, startScriptedModel } from '../support/scripted-model.ts';

async function tokyoModel() {
  const model = await startScriptedModel();
  onTestFinished(() => model.stop());
  model.when('Draft the itinerary', 'Day one: Asakusa.');
  model.when('Write the intro', 'Tokyo never sleeps.');
  model.when(COMBINING, 'Your trip.');
  model.when(PLANNING, TOKYO_PLAN);
  return model;
}

/** A squad whose agents are played by the test, and have checked in. */
async function playedSquad() {
  const squad = await createSquad(['lead', 'writer', 'poet']);
  for (const agent of Object.values(squad.agents)) await agent.post('/api/heartbeat');
  const send = (brief, options = {}) =>
    squad.owner.post('/api/dispatch', { brief, wait: 0, ...options });
  return { ...squad, ...squad.agents, send };
}

async function failAtOnce(agent, error = 'No ink.') {
  const { run_id } = await agent.post('/api/runs/next');
  await agent.post(`/api/runs/${run_id}/fail`, { error, permanent: true });
}

test('one brief goes to three providers at the same time, and comes back as one answer', async () => {
  const model = await tokyoModel();
  // No provider answers until all three have been called.
  const allCalled = Promise.withResolvers();
  let called = 0;
  const together = (answer) => {
    if (++called === 3) allCalled.resolve();
    return allCalled.promise.then(() => answer);
  };
  const itinerary = `Day one. ${'Walk. '.repeat(1000)}Day three: Ueno.`;
  model.when('> Draft the itinerary', () => together(itinerary));
  model.when('> Write the intro', () => together('Tokyo never sleeps.'));
  using perplexity = await startPerplexity(async function* () {
    yield await together('No visa [1].');
  });
  const squad = await hostedSquad(TRIO, model, { perplexity });

  const planned = await squad.owner.post('/api/dispatch', { brief: TOKYO });
  expect(planned).toMatchObject({ created_by: 'dana', goal: TOKYO });
  expect(planned.steps).toMatchObject([
    { assignee: 'atlas', note: 'Atlas reasons well.', after: [], review: false },
    { assignee: 'quill', note: 'Quill is the writer.', after: [], review: false },
    { assignee: 'scout', note: 'Scout searches the web.', after: [], review: false },
    { assignee: 'atlas', after: [0, 1, 2], review: false },
  ]);
  const done = await reaches(squad, '/api/dispatch/1', 'done');
  expect(done).toMatchObject({ result: 'Your trip.', usage: { tokens: 4 * 1234 + 1000 } });
  expect(model.paths().sort()).toEqual([...Array(3).fill('/v1/messages'), '/v1/responses']);
  expect(model.callsAbout(PLANNING)[0].prompt).toMatch(/scout .*searches the web.*live research/);
  const { prompt } = model.callsAbout(COMBINING)[0];
  for (const part of [itinerary, 'Tokyo never sleeps.', 'https://visas.example/japan']) {
    expect(prompt).toContain(part);
  }
});

test('one bad key leaves the other two done, and mending it completes the answer', async () => {
  const model = await tokyoModel();
  using perplexity = await startPerplexity(() => ['No visa.']);
  const squad = await hostedSquad(TRIO, model);
  await squad.addKey('perplexity', 'pplx-wrong', perplexity.url);
  await squad.owner.post('/api/dispatch', { brief: TOKYO });

  const partial = await reaches(squad, '/api/dispatch/1', 'done');
  expect(partial.steps.map(({ status }) => status)).toEqual(['done', 'done', 'failed', 'done']);
  expect(partial.steps[2].last_error).toContain(
    '"perplexity" did not accept its key. Check the key',
  );
  expect(partial.result).toBe(
    'Your trip.\n\n**Missing from this answer**\n\n- #3 Check visa rules (failed)',
  );

  await squad.addKey('perplexity', PERPLEXITY_KEY, perplexity.url);
  await squad.owner.post('/api/tasks/3/retry');
  expect((await reaches(squad, '/api/dispatch/1', 'done')).result).toBe('Your trip.');
  expect(model.callsAbout(COMBINING)[1].prompt).toContain('No visa.');
  expect(await openDecisions(squad)).toEqual([]);
});

test('a planner with a bad key gives way to another', async () => {
  const model = await tokyoModel();
  model.when(PLANNING, ({ request }) =>
    request.model.startsWith('claude') ? refusal(401, 'invalid x-api-key') : TOKYO_PLAN,
  );
  const squad = await hostedSquad(TRIO, model);
  const planned = await squad.owner.post('/api/dispatch', { brief: TOKYO, hold: true });
  expect(planned).toMatchObject({ status: 'proposed', steps: [{}, {}, {}, { assignee: 'quill' }] });
  expect(await openDecisions(squad)).toMatchObject([{ kind: 'proposal' }]);
  expect((await squad.owner.get('/api/tasks')).total).toBe(0);
});

test('a plan that is not valid is repaired once, then reported', async () => {
  const { owner, lead, send, ...squad } = await playedSquad();
  await send('Write it all');
  await doNextRun(lead, plan(subtask('Write', 'ghost')));
  const repair = await doNextRun(
    lead,
    `Sorry!\n\`\`\`json\n${plan(subtask('Write', '@Writer'))}\n\`\`\``,
  );
  expect(repair.prompt).toContain('This squad has no agent "ghost".');
  expect(await owner.get('/api/dispatch/1')).toMatchObject({
    status: 'running',
    created_by: 'dana',
  });

  await send('Go round in circles');
  await doNextRun(lead, 'I would rather not.');
  await doNextRun(
    lead,
    plan(subtask('A', 'poet', { after: [1] }), subtask('B', 'poet', { after: [0] })),
  );
  const failed = await owner.get('/api/dispatch/2');
  expect(failed).toMatchObject({ status: 'failed', steps: [], planner: null });
  expect(failed.reason).toMatch(/@lead tried twice.*would wait for itself/);
  expect(await lead.post('/api/runs/next')).toBeNull();
  expect(await openDecisions({ ...squad, owner })).toEqual([]);
});

test('a repeated kind of job makes no planning call, until its route fails or is forgotten', async () => {
  const { owner, lead, writer, poet, send } = await playedSquad();
  await send('Write a haiku about rain');
  await doNextRun(
    lead,
    plan(subtask('Rain haiku', 'poet', { kind: 'Poetry', description: 'Rain.' })),
  );
  await doNextRun(poet, 'Drip.', { input_tokens: 10, cost_usd: 0.02 });

  const learned = await send('  please WRITE a haiku about snow ');
  expect(learned).toMatchObject({ status: 'running', steps: [{ assignee: 'poet' }] });
  expect(learned.steps[0].note).toBe('Has the best record at poetry: 1 of 1 done.');
  const { prompt } = await doNextRun(poet, 'Flake.', { input_tokens: 10, cost_usd: 0.04 });
  expect(prompt).toContain('about snow');
  expect(prompt).not.toMatch(/\brain\b/i);
  expect((await owner.get('/api/runs?agent=lead')).total).toBe(1);
  expect((await owner.get('/api/routes')).routes).toMatchObject([
    {
      kind: 'poetry',
      signatures: ['write haiku'],
      records: [{ agent: 'poet', done: 2, cost_usd: 0.03 }],
    },
  ]);

  const compound = await send('Write a haiku about fog and post it');
  expect(compound.status).toBe('planning');
  await owner.post(`/api/missions/${compound.id}/cancel`);
  expect(await lead.post('/api/runs/next')).toBeNull();

  await send('Write a haiku about hail');
  await failAtOnce(poet);
  const replan = await doNextRun(lead, plan(subtask('Hail haiku', 'writer', { kind: 'poetry' })));
  expect(replan.prompt).toContain('"poetry": poet 2 done, 1 failed');
  expect(replan.prompt).toContain('@poet failed at it: No ink.');
  await doNextRun(writer, 'Clatter.');
  expect(await owner.get('/api/dispatch/4')).toMatchObject({ status: 'done', result: 'Clatter.' });
  expect((await owner.get('/api/decisions')).total).toBe(0);

  await owner.patch('/api/routes/Poetry', { pinned: 'lead' });
  expect((await send('Write a haiku on sun', { hold: true })).steps).toMatchObject([
    { assignee: 'lead' },
  ]);
  await owner.patch('/api/agents/lead', { paused: true });
  expect((await send('Write a haiku on wind', { hold: true })).steps).toMatchObject([
    { assignee: 'writer' },
  ]);
  await owner.delete('/api/routes/poetry');
  expect((await send('Write a haiku about dew')).status).toBe('planning');
});

test('reviews count in the record, and a brief whose every part fails is not done', async () => {
  const { owner, lead, writer, poet, send } = await playedSquad();
  await send('Write a sonnet', { review: true });
  await doNextRun(lead, plan(subtask('sonnet', 'poet')));
  for (const verdict of ['VERDICT: CHANGES\nIt needs 14 lines.', 'VERDICT: APPROVE']) {
    await doNextRun(poet);
    await doNextRun(lead, verdict);
  }
  expect((await owner.get('/api/routes')).routes[0].records).toMatchObject([
    { done: 1, returned: 1 },
  ]);

  await send('An ode and a limerick');
  await doNextRun(lead, plan(subtask('ode', 'poet'), subtask('limerick', 'writer')));
  await failAtOnce(poet);
  await failAtOnce(writer);
  expect((await owner.get('/api/dispatch/2')).status).toBe('failed');
  await owner.patch('/api/tasks/2', { assignee: 'writer' });
  await doNextRun(writer);
  expect((await doNextRun(lead, 'One ode.')).prompt).toContain(
    'This result is missing: task #3 failed',
  );
  expect((await owner.get('/api/dispatch/2')).result).toMatch(
    /^One ode\.[^]*#3 limerick \(failed\)/,
  );
});

test('a brief is sent once, by a member or a machine, and bad ones are refused', async () => {
  const { lead, send, ...squad } = await playedSquad();
  const post = (who, body, headers = {}) =>
    who.send('POST', '/api/dispatch', { wait: 0, ...body }, headers);
  const twice = [1, 2].map(() => post(squad.owner, { brief: 'Once' }, { 'idempotency-key': 'k' }));
  expect((await Promise.all(twice)).map(({ body }) => body.number)).toEqual([1, 1]);

  expect((await post(squad.machine, { brief: 'Mine' })).body.created_by).toBe('dana');
  expect((await squad.machine.send('GET', '/api/dispatch/1')).status).toBe(404);
  expect((await post(lead, { brief: 'Sneaky' })).status).toBe(403);
  expect((await post(await addPerson(squad, 'viewer'), { brief: 'Look' })).status).toBe(403);
  await expect(send(' \n')).rejects.toThrow('brief: must not be empty');
  await expect(send('x'.repeat(20_001))).rejects.toThrow('limit of 20000');

  const { run_id } = await lead.post('/api/runs/next');
  await squad.owner.post(`/api/runs/${run_id}/stop`);
  expect((await squad.owner.get('/api/dispatch/1')).status).toBe('cancelled');
});

test("the connector dispatches with a person's token, and says by its exit code that a part is missing", async () => {
  const model = await tokyoModel();
  model.when(COMBINING, 'Your trip.\u001b[2J');
  const squad = await hostedSquad(TRIO, model);
  const { token } = await squad.owner.post('/api/tokens', { name: 'Shell' });
  const connector = join(import.meta.dirname, '../../dist/connector.mjs');
  const { code, output } = await execute(
    process.execPath,
    [connector, 'dispatch', TOKYO, '--url', url, '--squad', squad.slug],
    { env: { MC_TOKEN: token } },
  );
  expect(code, output).toBe(2);
  expect(output).toContain('#3 Check visa rules: failed. There is no key for "perplexity".');
  expect(output).toContain('Your trip.[2J\n\n**Missing from this answer**');
});
