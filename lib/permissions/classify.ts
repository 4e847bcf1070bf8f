import type { Permission } from '@/lib/decisions/schemas';

export const ACTION_KINDS = ['execute', 'edit', 'read', 'fetch', 'other'] as const;

interface Action {
  kind: (typeof ACTION_KINDS)[number];
  /** The command, the paths or the address, with secrets masked. */
  action: string;
}

const command = (names: string): RegExp => new RegExp(`(?<![\\w.-])(?:${names})(?![\\w./-])`, 'i');

const SIGNS: (Permission & { sign: RegExp })[] = [
  {
    risk: 'high',
    scope: 'the whole system',
    sign: command('sudo|doas|su|mkfs|dd|systemctl|launchctl|crontab|shutdown|reboot'),
  },
  {
    risk: 'high',
    scope: 'credentials',
    sign: /\[hidden\]|\.(?:ssh|aws|gnupg|netrc|npmrc|env|mission-control\/[\w-]+\/(?:machine|agents))\b|auth\.json/i,
  },
  {
    risk: 'high',
    scope: 'deleting data',
    sign: command(
      'rm|rmdir|shred|truncate|-delete|drop +(?:table|database)|git +(?:clean|reset|restore)',
    ),
  },
  {
    risk: 'high',
    scope: 'publishing or deploying',
    sign: command('push|publish|deploy|kubectl|terraform'),
  },
  {
    risk: 'high',
    scope: 'running piped code',
    sign: /\| *(?:(?:ba|z)?sh|python3?|node)\b|\beval\b/i,
  },
  { risk: 'high', scope: "git's own files", sign: /\.git\/|\bgit +config\b/i },
  {
    risk: 'medium',
    scope: 'installing packages',
    sign: command('install|npx|uvx|(?:npm|pnpm|yarn|bun|cargo|uv) +(?:add|i|ci)'),
  },
  {
    risk: 'medium',
    scope: 'the network',
    sign: command('curl|wget|ssh|scp|rsync|nc|gh|git +(?:clone|fetch|pull)'),
  },
];

const PLAIN: Record<Action['kind'], Permission> = {
  execute: { risk: 'medium', scope: 'a command on the machine' },
  edit: { risk: 'medium', scope: 'changing files' },
  read: { risk: 'low', scope: 'reading files' },
  fetch: { risk: 'medium', scope: 'the network' },
  other: { risk: 'medium', scope: 'a tool' },
};

/** One command that only looks, with nothing that a shell would expand, chain or redirect. */
const ONLY_LOOKS = /^(?:ls|pwd|cat|head|tail|wc|grep|git status)(?: [\w ./-]*)?$/;

/** A hint for the person who decides, from the action's text alone. It never allows anything. */
export function classify({ kind, action }: Action): Permission {
  const found = SIGNS.filter(
    ({ sign, risk }) => sign.test(action) && (kind === 'execute' || risk === 'high'),
  );
  if (!found[0]) return kind === 'execute' && ONLY_LOOKS.test(action) ? PLAIN.read : PLAIN[kind];
  return { risk: found[0].risk, scope: found.map(({ scope }) => scope).join(', ') };
}
