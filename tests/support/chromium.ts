import { findOnPath, run } from '../../supabase/local/bootstrap/processes.mjs';
import { progress, SetupError } from '../../supabase/local/bootstrap/terminal.mjs';

export function findChromium(): string | undefined {
  return (
    process.env.MC_CHROMIUM ??
    ['chromium', 'chromium-browser', 'google-chrome'].flatMap(findOnPath)[0]
  );
}

export async function installChromium(): Promise<void> {
  if (findChromium()) return;
  if (process.getuid?.() !== 0 || findOnPath('apt-get').length === 0) {
    throw new SetupError(
      'The browser tests need Chromium. Install it, or set MC_CHROMIUM to its path.',
    );
  }
  progress('Installing Chromium');
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  await run(
    'apt-get',
    ['install', '-qq', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation'],
    {
      ...options,
      stdio: ['ignore', 'ignore', 'inherit'],
    },
  );
}
