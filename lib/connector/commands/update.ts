import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readText, writeText } from '../files';
import { send } from '../server';
import { chosenSquad, type Command } from './command';

async function download(origin: string): Promise<string> {
  // It is about to be run, so it may come from the squad's server and nowhere else.
  const request = { redirect: 'error', signal: AbortSignal.timeout(60_000) } as const;
  const [response, program] = await send(new URL('/connector.mjs', origin), request);
  if (!response.ok) throw new Error(`${origin} answered ${response.status}. Nothing was changed.`);
  return program;
}

export const update: Command = {
  usage: '',
  summary: "Install the server's version of the connector and its skills. Nothing else ever does.",
  async run(invocation) {
    const installation = chosenSquad(invocation);
    const program = await download(installation.machine.origin);
    if (program === readText(installation.program))
      return console.log('The connector is up to date.');

    const candidate = join(installation.folder, `connector-${process.pid}.mjs`);
    writeText(candidate, program);
    try {
      const version = spawnSync(process.execPath, [candidate, '--version'], {
        encoding: 'utf8',
      }).stdout.trim();
      if (!/^\d+\.\d+\.\d+\S*$/.test(version)) {
        throw new Error('What the server sent does not run on this Node.js. Nothing was changed.');
      }
      // Its setup puts it in this one's place, and the listener then makes way for it.
      const setup = [candidate, 'setup', '--squad', installation.key];
      if (spawnSync(process.execPath, setup, { stdio: 'inherit' }).status !== 0) {
        throw new Error(`The update did not finish. Try: ${installation.commandLine('setup')}`);
      }
      console.log(`Updated to connector ${version}.`);
    } finally {
      rmSync(candidate, { force: true });
    }
  },
};
