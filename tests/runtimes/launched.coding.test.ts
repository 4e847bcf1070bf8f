import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codingMachine } from '../support/coding-machine.ts';
import { runCommand } from '../support/codex';
import { contentsOf, git } from '../support/repository';
import { refusal } from '../support/scripted-model';
import { writeFiles } from '../support/temporary-folder';

const FILES = { 'README.md': '# Shop\n' };

test('Claude Code, played by a scripted agent, is sandboxed, asks first, and its shelved work stays on a branch', async () => {
  const machine = await codingMachine([{ name: 'Clara', runtime: 'claude-code' }], FILES);
  const { owner, connector, reaches, root } = machine;
  expect((await connector('setup', '--url', machine.setup_url)).output).toContain(
    'need `claude-agent-acp` on the PATH',
  );
  const script = join(import.meta.dirname, '..', 'support', 'scripted-acp-agent.mjs');
  writeFiles(
    machine.codex.bin,
    { 'claude-agent-acp': `#!/bin/sh\nexec node '${script}'\n` },
    0o755,
  );
  await machine.connect();
  expect((await connector('repos', 'allow', machine.codex.bin)).output).toContain(
    'is not a git checkout',
  );

  await owner.post('/api/tasks', { title: 'Add a package', assignee: 'clara' });
  const [request] = (await reaches('/api/decisions', { total: 1 })).decisions;
  expect(request).toMatchObject({
    body: expect.stringContaining('npm install'),
    details: { scope: 'installing packages' },
  });
  await owner.post(`/api/decisions/${request.id}`, { answer: 'allow' });
  const session = JSON.parse((await reaches('/api/tasks/1', { status: 'done' })).result);
  expect(session).toMatchObject({
    mode: 'acceptEdits',
    options: { sandbox: { enabled: true }, settingSources: ['user'] },
  });
  expect(session.variables).not.toContain('OPENAI_API_KEY');
  expect((await owner.get('/api/runs')).runs[0].usage).toMatchObject({
    input_tokens: 110,
    output_tokens: 5,
    cost_usd: 0.25,
  });
  expect((await connector('doctor')).output).toContain('is healthy');

  // The worktree changes after the review, and the server is not told.
  const { revision } = await owner.get('/api/change-sets/1/diff');
  writeFiles(session.cwd, { 'unreviewed.txt': 'x' });
  await owner.post('/api/change-sets/1/apply', { revision });
  const refused = await reaches('/api/change-sets/1', { phase: 'review' });
  expect(refused).toMatchObject({
    note: expect.stringContaining('changed since the review'),
    worktrees: [{ totals: { files: 2 } }],
  });

  await owner.post('/api/change-sets/1/shelve');
  await reaches('/api/change-sets/1', { phase: 'shelved' });
  expect(existsSync(session.cwd)).toBe(false);
  expect(git(root, 'show', `${refused.worktrees[0].branch}:answer.txt`)).toBe('allow_once');
  expect(contentsOf(root)).toEqual(FILES);
});

test('Codex stays in its sandbox, leaves no worktree when it changes nothing, and fails when its model does', async () => {
  const machine = await codingMachine(
    [{ name: 'Cody', runtime: 'codex', soul: 'I am terse.' }],
    FILES,
  );
  const { owner, model, reaches, root } = machine;
  await machine.connect();
  model.when('Look around', ({ toolResults }) =>
    toolResults.length
      ? 'Nothing to change.'
      : runCommand(`env; cat README.md; echo x > '${root}/README.md'`),
  );
  await owner.post('/api/tasks', { title: 'Look around', assignee: 'cody' });
  await reaches('/api/tasks/1', { status: 'done', result: 'Nothing to change.' });
  expect(model.calls).toHaveLength(2);
  expect(model.calls[1].prompt).toContain('I am terse.');
  expect(model.calls[1].toolResults[0]).toContain('# Shop');
  expect(model.calls[1].toolResults[0]).not.toMatch(/scripted-model-key|mc[am]_/);
  expect(contentsOf(root)).toEqual(FILES);
  expect((await owner.get('/api/change-sets')).total).toBe(0);
  expect(git(root, 'branch', '--list', 'mission-control/*')).toBe('');

  // There is no OpenClaw here, which must not keep the next hire out.
  await owner.post('/api/agents', { name: 'Claw' });
  await owner.post('/api/agents', { name: 'Newcomer', runtime: 'codex' });
  model.when('Use an old model', refusal(400, 'This model is retired'));
  await owner.post('/api/tasks', { title: 'Use an old model', assignee: 'newcomer' });
  await expect
    .poll(async () => (await owner.get('/api/runs?task=2')).runs.at(-1), {
      timeout: 120_000,
      interval: 400,
    })
    .toMatchObject({ status: 'failed', error: expect.stringContaining('This model is retired') });
});
