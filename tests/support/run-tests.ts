// `npm test [-- [--api] [group | file | folder]... [-t name]]`
import { globSync, mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Vitest } from 'vitest/node';
import { onStopRequest } from '../../supabase/local/bootstrap/processes.mjs';
import { exitWithError, progress } from '../../supabase/local/bootstrap/terminal.mjs';
import { buildApp, buildConnector } from '../../supabase/local/build.ts';
import { writeMigrations } from '../../supabase/local/write-migrations.ts';
import { installChromium } from './chromium.ts';
import { selectFiles } from './selection.ts';
import { type Product, shareProduct, startProduct } from './start-product.ts';

const SERVER_LOG = 'test-results/server.log';
const ROUTINE_LOG_LINE = /^([·✓] |\s*$|\{"level":(10|20|30|"debug"|"info"))/;

async function startSharedProduct(files: string[], apiOnly: boolean): Promise<Product> {
  if (apiOnly) process.env.MC_TEST_API_ONLY = '1';
  if (!apiOnly && files.some((file) => /^tests\/(e2e|runtimes)\//.test(file)))
    await installChromium();
  await (apiOnly ? buildConnector() : buildApp());
  progress('Starting the product');
  return shareProduct(await startProduct());
}

function showServerErrors(log: string): void {
  mkdirSync('test-results', { recursive: true });
  writeFileSync(SERVER_LOG, log);
  const lines = log.split('\n').filter((line) => !ROUTINE_LOG_LINE.test(line));
  if (lines.length === 0) return;
  console.error(`The server's last errors (all of its log is in ${SERVER_LOG}):`);
  console.error(
    lines
      .slice(-60)
      .map((line) => line.slice(0, 2000))
      .join('\n'),
  );
}

/** A file that cannot load, a failed hook and an unhandled error each count as a failure. */
function countResults({ state }: Vitest): { passed: number; failed: number } {
  let passed = 0;
  let failed = state.getUnhandledErrors().length;
  for (const file of state.getTestModules()) {
    passed += [...file.children.allTests('passed')].length;
    failed += [...file.children.allTests('failed')].length || Number(!file.ok());
  }
  return { passed, failed };
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { api: { type: 'boolean', default: false }, name: { type: 'string', short: 't' } },
  });
  const files = selectFiles(globSync('tests/**/*.test.{ts,tsx}').sort(), positionals);
  let product: Product | undefined = undefined;
  onStopRequest(() => void Promise.resolve(product?.stop()).finally(() => process.exit(130)));

  // Part of the suite runs on the SQL as it is being edited; the whole checks what is committed.
  if (positionals.length > 0) writeMigrations();
  if (files.some((file) => !file.startsWith('tests/unit/'))) {
    product = await startSharedProduct(files, values.api);
  }

  // Vitest chooses colours as it loads, and would write them into a log file too.
  if (!process.stdout.isTTY) process.env.NO_COLOR = '1';
  const { startVitest } = await import('vitest/node');
  const vitest = await startVitest('test', files, {
    run: true,
    silent: files.length > 1 && 'passed-only',
    testNamePattern: values.name,
  });
  const { passed, failed } = countResults(vitest);
  await vitest.close();
  if (product && failed > 0) showServerErrors(product.logs());
  await product?.stop();
  console.log(`${passed} passed, ${failed} failed`);
  process.exit(failed > 0 || passed === 0 ? 1 : 0);
}

main().catch(exitWithError);
