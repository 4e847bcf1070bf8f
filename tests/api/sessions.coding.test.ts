import { expect, test } from 'vitest';
import { createSquad } from '@/tests/support/api';

const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

test('a session shows its newest report, its task, and when it has gone quiet', async () => {
  const { owner, agents } = await createSquad();
  await owner.post('/api/tasks', { title: 'Fix the cart' });
  const report = (session_id, fields) =>
    agents.writer.post('/api/sessions', { provider: ' Codex', session_id, ...fields });
  await report('quiet', { state: 'working', observed_at: minutesAgo(20), task: 'no such task' });
  await report('busy', { state: 'working', task: '#1', branch: `fix-sk-${'a'.repeat(24)}` });
  await report('busy', { state: 'ended', observed_at: minutesAgo(1) });

  expect((await owner.get('/api/sessions?agent=writer')).sessions).toMatchObject([
    { state: 'working', stale: false, task: { title: 'Fix the cart' }, branch: 'fix-[hidden]' },
    { state: 'working', stale: true, task: null },
  ]);
  expect((await owner.get('/api/sessions?live=true')).total).toBe(1);
  expect((await owner.get('/api/sessions?agent=lead')).total).toBe(0);
  await expect(report('busy', { state: 'idle', prompt: 'Hello' })).rejects.toThrow('unknown field');
});
