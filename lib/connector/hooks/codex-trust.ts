import { spawn } from 'node:child_process';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { bundle } from '../bundle';
import { runsScript } from './settings-file';

interface Listing {
  data: { hooks: { command?: string; enabled: boolean; trustStatus: string }[] }[];
}

async function listHooks(home: string): Promise<Listing | undefined> {
  const server = spawn('codex', ['app-server'], {
    env: { ...process.env, CODEX_HOME: home },
    cwd: home,
    stdio: ['pipe', 'pipe', 'ignore'],
    timeout: 60_000,
  });
  const lines = createInterface(server.stdout);
  server.on('error', () => lines.close());
  server.stdin.on('error', () => {});
  const ask = (id: number, method: string, params: object): void =>
    void server.stdin.write(`${JSON.stringify({ id, method, params })}\n`);

  ask(1, 'initialize', { clientInfo: { name: 'mission-control', version: bundle.version } });
  try {
    for await (const line of lines) {
      const { id, result } = JSON.parse(line) as { id?: number; result?: Listing };
      if (id === 1) ask(2, 'hooks/list', { cwds: [home] });
      if (id === 2) return result;
    }
    return undefined;
  } finally {
    server.kill();
  }
}

/** Codex skips a hook in silence until its user trusts it. That is theirs to do, so we only look. */
export async function trustProblems(hooksFile: string, script: string): Promise<string[]> {
  const listing = await listHooks(dirname(hooksFile));
  const how = 'Start codex, enter /hooks, and trust them.';
  if (!listing) return [`Could not ask \`codex\` whether it trusts the hooks. ${how}`];
  const ours = listing.data.flatMap(({ hooks }) => hooks).filter((it) => runsScript(it, script));
  if (ours.length === 0) {
    return [`Codex does not load ${hooksFile}. One entry that it does not know can cause that.`];
  }
  const skipped = ours.filter((it) => !it.enabled || it.trustStatus !== 'trusted').length;
  if (skipped === 0) return [];
  return [
    `Codex has not yet trusted ${skipped} of the ${ours.length} hooks, and skips them. ${how}`,
  ];
}
