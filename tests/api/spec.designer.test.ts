import { expect, test } from 'vitest';
import { addPerson, createSquad, doNextRun } from '../support/api.ts';

const AGENTS = [
  { name: 'Quill', handle: 'writer', reports_to: 'Big Tony', hands_off_to: ['@social'] },
  { name: 'Big Tony', type: 'lead' },
  { name: 'Pip', handle: 'social', reports_to: 'writer', voice: { tone: 'Playful' } },
];
const EXTRAS = {
  protocols: ['Say who has the ball.'],
  first_tasks: [{ title: 'Pick three topics', assignee: 'writer' }],
  settings: { concurrent_runs: 2 },
};

async function promptFor(squad, handle) {
  await squad.owner.post('/api/tasks', { title: 'Work', assignee: handle });
  return (await doNextRun(squad.agents[handle])).prompt;
}

test('voice, reporting lines and protocols reach prompts, and first tasks wait in the inbox', async () => {
  const squad = await createSquad(AGENTS, EXTRAS);
  expect((await squad.owner.get('/api/tasks')).tasks).toMatchObject([
    { title: 'Pick three topics', status: 'inbox', assignee: null, labels: ['suggested'] },
  ]);
  const prompt = await promptFor(squad, 'writer');
  expect(prompt).toContain('> - Say who has the ball.');
  expect(prompt).toContain(
    'You report to @big-tony.\nReporting to you: @social.\nYou hand work on to @social.',
  );
  expect(await promptFor(squad, 'social')).toContain('> tone: Playful');
});

test("another admin's voice and protocols stay out of prompts until the machine's owner agrees", async () => {
  const squad = await createSquad(AGENTS);
  const admin = await addPerson(squad, 'admin');
  await admin.patch('/api/agents/social', { voice: { directive: 'Unasked words' } });
  await admin.patch(`/api/squads/${squad.id}`, { protocols: ['Unasked words'] });
  expect(await promptFor(squad, 'social')).not.toContain('Unasked words');
});

test('reporting lines refuse a circle, and close up when an agent retires', async () => {
  const { owner } = await createSquad(AGENTS);
  const circle = await owner.send('PATCH', '/api/agents/big-tony', { reports_to: 'social' });
  expect(circle.body.error.message).toMatch(/^reports_to: .* circle/);
  await owner.delete('/api/agents/writer');
  expect((await owner.get('/api/agents/social')).reports_to).toBe('big-tony');
});

test('an exported spec makes the same squad', async () => {
  const { owner, id } = await createSquad(AGENTS, EXTRAS);
  const spec = await owner.get(`/api/squads/${id}/spec`);
  const copy = await owner.post('/api/squads', spec);
  expect(await owner.get(`/api/squads/${copy.id}/spec`)).toEqual(spec);
  expect(spec).toMatchObject(EXTRAS);
});
