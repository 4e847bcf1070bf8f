// `npm run bench`: tests/bench/main.ts, against a build that runs as it does in production.
import { onStopRequest, run } from '../../supabase/local/bootstrap/processes.mjs';
import { exitWithError, progress } from '../../supabase/local/bootstrap/terminal.mjs';
import { buildApp } from '../../supabase/local/build.ts';
import { shareProduct, startProduct } from './start-product.ts';

async function main(): Promise<void> {
  onStopRequest(() => process.exit(130));
  await buildApp();
  progress('Starting the product');
  await using product = await startProduct({ env: { MC_CHECK_OUTPUT: undefined } });
  shareProduct(product);
  await run(process.execPath, ['--import', 'tsx', 'tests/bench/main.ts', ...process.argv.slice(2)]);
}

main().catch(exitWithError);
