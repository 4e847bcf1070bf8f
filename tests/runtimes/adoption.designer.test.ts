import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '@/tests/support/api';
import { OWNER_SOUL, startOpenClaw } from '@/tests/support/openclaw';
import { url } from '@/tests/support/product';
import { startScriptedModel } from '@/tests/support/scripted-model';

test("a machine's own OpenClaw agent is adopted as it is, does a task, and outlasts the squad", async () => {
  const model = await startScriptedModel();
  const openclaw = await startOpenClaw(model.url);
  onTestFinished(async () => {
    await openclaw.stop();
    await model.stop();
  });
  const workspace = join(openclaw.home, '.openclaw', 'workspace');
  const soulAsSaved = OWNER_SOUL.replaceAll('\n', '\r\n');
  writeFileSync(join(workspace, 'SOUL.md'), soulAsSaved);
  writeFileSync(
    join(openclaw.home, 'connector.mjs'),
    await (await fetch(`${url}/connector.mjs`)).text(),
  );
  async function connector(...args: string[]) {
    const { code, output } = await openclaw.exec('node', ['connector.mjs', ...args]);
    expect(code, output).toBe(0);
  }

  const person = await signUp();
  const path = `/api/drafts/${(await person.post('/api/drafts')).id}`;
  await connector('adopt', '--url', (await person.post(`${path}/link`)).url);
  expect((await person.get(path)).spec.agents).toMatchObject([
    { handle: 'main', type: 'lead', soul: OWNER_SOUL },
  ]);

  await connector('setup', '--url', (await person.post(`${path}/approve`)).setup_url);
  model.when('Say hello', 'Hello.');
  await person.post('/api/tasks', { title: 'Say hello', assignee: 'main' });
  await expect
    .poll(() => person.get('/api/tasks/1'), { timeout: 240_000, interval: 500 })
    .toMatchObject({ status: 'done', result: 'Hello.' });
  expect(model.callsAbout('Say hello')[0].system).toContain('I belong to the owner.');
  expect(Object.keys(openclaw.config().agents.entries)).toEqual(['main']);

  await connector('uninstall', '--yes');
  expect(Object.keys(openclaw.config().agents.entries)).toEqual(['main']);
  expect(readFileSync(join(workspace, 'SOUL.md'), 'utf8')).toBe(soulAsSaved);
  expect(existsSync(join(workspace, 'skills', 'mission-control-tasks'))).toBe(false);
}, 480_000);
