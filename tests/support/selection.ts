import { SetupError } from '../../supabase/local/bootstrap/terminal.mjs';

const GROUPS = [
  'loop',
  'dashboard',
  'designer',
  'office',
  'missions',
  'dispatch',
  'coding',
  'life',
  'faults',
  'inputs',
];
const TEST_FILE = new RegExp(
  `^tests/(unit|db|api|e2e|runtimes)/.+\\.(${GROUPS.join('|')})\\.test\\.ts$`,
);

/** The test files that groups, files and folders name; all of them when nothing is named. */
export function selectFiles(allFiles: string[], names: string[]): string[] {
  const selected = names.flatMap((name) => {
    const path = name.replace(/^\.\/|\/$/g, '');
    const files = allFiles.filter((file) =>
      GROUPS.includes(name)
        ? file.endsWith(`.${name}.test.ts`)
        : file === path || file.startsWith(`${path}/`),
    );
    if (files.length > 0) return files;
    throw new SetupError(
      GROUPS.includes(name)
        ? `The group ${name} has no tests.`
        : `"${name}" is not a group, a test file or a folder of tests. The groups are: ${GROUPS.join(', ')}.`,
    );
  });
  const files = names.length > 0 ? [...new Set(selected)] : allFiles;
  const misnamed = files.find((file) => !TEST_FILE.test(file));
  if (misnamed) {
    throw new SetupError(
      `${misnamed} must be named tests/<unit|db|api|e2e|runtimes>/<topic>.<group>.test.ts. The groups are: ${GROUPS.join(', ')}.`,
    );
  }
  return files;
}
