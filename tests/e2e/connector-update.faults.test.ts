import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test, vi } from 'vitest';
import { Installation } from '@/lib/connector/installation';
import manifest from '@/package.json';
import { createSquad } from '../support/api.ts';
import { expect, screenshotVariants } from '../support/browser.ts';
import { execute } from '../support/execute.ts';
import { url } from '../support/product.ts';
import { openLive, signedInPage } from '../support/session.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

vi.mock('@/lib/connector/bundle', () => ({ bundle: { version: 'test', skills: {} } }));

test('an old connector names the newer one, and replaces itself only when told to', async () => {
  const home = temporaryFolder();
  vi.stubEnv('HOME', home);
  const squad = await createSquad([{ name: 'script', runtime: 'external' }]);
  const { machineFile, program, folder } = Installation.of(squad);
  const { id, slug, name } = squad;
  const machine = { origin: url, token: squad.machine.token, squad: { id, slug, name } };
  machineFile.write({ ...machine, links: [], listener: false, runtimes: [] });
  const served = readFileSync('dist/connector.mjs', 'utf8');
  const old = served.replace(`"${manifest.version}"`, '"0.0.1"');
  writeFileSync(program, old);
  const run = (command) =>
    execute(process.execPath, [program, command], { env: { HOME: home, PATH: home }, cwd: home });

  await squad.machine.post('/api/machines/heartbeat', { version: '0.0.1', agents: [] });
  const page = await signedInPage(squad.owner.session);
  await openLive(page, `/s/${slug}/settings/machines`);
  const offer = page.getByText(`Connector ${manifest.version} is available`);
  await expect(offer).toBeVisible();
  if (process.env.MC_SCREENSHOTS) await screenshotVariants(page, 'update');
  expect((await run('status')).output).toContain(`Connector ${manifest.version} is available`);
  expect(readFileSync(program, 'utf8') === old).toBe(true);

  expect((await run('update')).output).toContain(`Updated to connector ${manifest.version}`);
  expect(readFileSync(program, 'utf8') === served).toBe(true);
  expect(readdirSync(folder).filter((file) => file.endsWith('.mjs'))).toEqual(['connector.mjs']);
  expect((await run('status')).output).not.toContain('is available');
  expect((await run('update')).output).toContain('up to date');
  await page.reload();
  await expect(page.getByText(`· connector ${manifest.version}`)).toBeVisible();
  await expect(offer).toBeHidden();
});
