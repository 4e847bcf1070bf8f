// `npm run check`: formatting, lint and types. All three run, whichever fails.
import { onStopRequest, run } from '../../supabase/local/bootstrap/processes.mjs';
import { progress } from '../../supabase/local/bootstrap/terminal.mjs';

const CHECKS = {
  prettier: ['--check', '--log-level=warn', '.'],
  eslint: ['--max-warnings=0', '.'],
  tsc: ['--incremental', 'false'],
};

onStopRequest(() => process.exit(130));
progress('Checking formatting, lint and types');
const results = await Promise.allSettled(
  Object.entries(CHECKS).map(([tool, args]) => run(`node_modules/.bin/${tool}`, args)),
);
const failed = Object.keys(CHECKS).filter((_tool, i) => results[i]?.status === 'rejected');
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(', ')}`);
  console.log(`${results.length - failed.length} passed, ${failed.length} failed`);
  process.exit(1);
}
