import { text } from 'node:stream/consumers';
import { RUNTIME_LABELS } from '@/lib/agents/labels';
import { askInBrowser } from '../hooks/ask';
import { bind, boundProviders, hookProblems, unbind } from '../hooks/bindings';
import { type Binding, HookFiles } from '../hooks/hook-files';
import { LONGEST_WAIT_SECONDS } from '../hooks/host';
import { hosts } from '../hooks/hosts';
import { parsePayload, type Provider } from '../hooks/payload';
import { runReporter } from '../hooks/reporter';
import { chosenAgent, chosenSquad, type Command, type Invocation } from './command';

const USUAL_WAIT_SECONDS = 300;

function namedProviders({ words }: Invocation): Provider[] | undefined {
  const names = words.map((word) =>
    word
      .trim()
      .toLowerCase()
      .replace(/^claude$/, 'claude-code'),
  );
  const unknown = names.find((name) => !Object.hasOwn(hosts, name));
  if (unknown === undefined) return names.length > 0 ? (names as Provider[]) : undefined;
  throw new Error(`There are no hooks for "${unknown}". Name ${Object.keys(hosts).join(', ')}.`);
}

function chosenWait({ flag }: Invocation): number | undefined {
  const typed = flag('wait')?.trim();
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(typed) && Number(typed) <= LONGEST_WAIT_SECONDS) return Number(typed);
  throw new Error(`--wait takes seconds, from 0 to ${LONGEST_WAIT_SECONDS}.`);
}

/** The agent that was named, else the one from before, else the only one that fits. */
function ownerOfSessions(invocation: Invocation, provider: Provider, before?: string): string {
  const all = chosenSquad(invocation).agents();
  const fitting = [
    all.filter(({ handle }) => handle === before),
    all.filter(({ profile }) => profile.read()?.runtime === provider),
    all,
  ].find((agents) => agents.length === 1)?.[0];
  return (invocation.has('agent') || !fitting ? chosenAgent(invocation) : fitting).handle;
}

function describe(provider: Provider, { agent, waitSeconds, path }: Binding): string {
  const asking = provider === 'openclaw' ? 'Every command waits' : 'Permission requests wait';
  return [
    `${RUNTIME_LABELS[provider]}: sessions show as ${agent ? `@${agent}` : "their agents'"} (${path}).`,
    waitSeconds
      ? `  ${asking} up to ${waitSeconds} s for your answer in the inbox.`
      : '  Nothing is asked in the inbox. Add --wait <seconds> for that.',
  ].join('\n');
}

async function printStatus(files: HookFiles): Promise<boolean> {
  const bound = boundProviders(files);
  if (bound.length === 0) console.log('No hooks are installed.');
  for (const entry of bound) console.log(describe(...entry));
  const problems = await hookProblems(files.installation);
  for (const problem of problems) console.log(`✗ ${problem}`);
  return problems.length === 0;
}

export const installHooks: Command = {
  usage: '[codex] [claude-code] [openclaw] [--wait <seconds>]',
  summary:
    'Show the sessions that you start, and answer their permission requests in the browser. By default for Codex and Claude Code.',
  flags: { wait: 'string' },
  async run(invocation) {
    const files = new HookFiles(chosenSquad(invocation));
    const wait = chosenWait(invocation);
    const providers = namedProviders(invocation) ?? (['codex', 'claude-code'] as const);
    const plans = providers.map((provider): [Provider, Binding] => {
      const before = files.bindings.read()?.[provider];
      const isOpenClaw = provider === 'openclaw';
      const agent = isOpenClaw ? undefined : ownerOfSessions(invocation, provider, before?.agent);
      const waitSeconds = wait ?? before?.waitSeconds ?? (isOpenClaw ? 0 : USUAL_WAIT_SECONDS);
      return [provider, { agent, waitSeconds, path: hosts[provider].path(files) }];
    });
    for (const plan of plans) await bind(files, ...plan);
    await printStatus(files);
    console.log('Prompts, replies and tool output stay on this machine.');
  },
};

export const hooksStatus: Command = {
  usage: '',
  summary: 'Say which hooks are installed, and whether they will run.',
  async run(invocation) {
    if (!(await printStatus(new HookFiles(chosenSquad(invocation))))) process.exitCode = 1;
  },
};

export const removeHooks: Command = {
  usage: '[codex] [claude-code] [openclaw]',
  summary: "Remove this squad's hooks. Your own stay.",
  async run(invocation) {
    const removed = await unbind(chosenSquad(invocation), namedProviders(invocation));
    const names = removed.map((provider) => RUNTIME_LABELS[provider]).join(', ');
    console.log(names ? `Removed the hooks from ${names}.` : 'There were no hooks to remove.');
  },
};

export const reportSessions: Command = {
  usage: '',
  summary: 'Send what the hooks have noted. A hook starts this.',
  run: (invocation) => runReporter(new HookFiles(chosenSquad(invocation))),
};

export const askForHook: Command = {
  usage: '<provider>',
  summary: 'Put the permission request on stdin to the browser. A hook starts this.',
  async run(invocation) {
    const [provider = 'codex'] = namedProviders(invocation) ?? [];
    const event = parsePayload(await text(process.stdin));
    const stop = new AbortController();
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.once(signal, () => stop.abort());
    const files = new HookFiles(chosenSquad(invocation));
    const decision = await askInBrowser(files, provider, event, stop.signal);
    if (!decision) return;
    console.log(
      JSON.stringify({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } }),
    );
  },
};
