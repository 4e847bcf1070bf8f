// Runs `node <arguments>` on Node 24 with the packages installed. It has no dependencies, so
// that it works in a fresh clone on Node 20.
import { fileURLToPath } from 'node:url';
import { launch } from './bootstrap/launch-node.mjs';
import { exitWithError } from './bootstrap/terminal.mjs';

launch(fileURLToPath(new URL('../..', import.meta.url)), process.argv.slice(2)).catch(
  exitWithError,
);
