import type { Agent } from '@/lib/agents/schemas';
import { formatCompact, formatCost } from '@/lib/format/numbers';
import type { SquadSettings } from '@/lib/squads/schemas';

export interface LimitField {
  name: string;
  label: string;
  hint?: string;
  /** What an empty field stands for. Without it, the field must be filled. */
  empty?: string;
}

export interface LimitGroup {
  title: string;
  description: string;
  fields: LimitField[];
}

export const LIMIT_LABELS: Record<string, string> = {
  usd_per_month: 'Dollars a month',
  usd_per_day: 'Dollars a day',
  tokens_per_day: 'Tokens a day',
  runs_per_day: 'Runs a day',
  runs_per_hour: 'Runs an hour',
  usd_per_run: 'Dollars a run',
  tokens_per_run: 'Tokens a run',
  minutes_per_run: 'Minutes a run',
};

const NO_LIMIT = 'No limit';
export const isMoney = (limit: string): boolean => limit.startsWith('usd');

export function formatLimit(limit: string, amount: number): string {
  return isMoney(limit) ? formatCost(amount) : formatCompact(amount);
}

const field = (name: keyof SquadSettings, rest: Partial<LimitField> = {}): LimitField => ({
  name,
  label: LIMIT_LABELS[name] ?? name,
  ...rest,
});

export const SQUAD_LIMITS: LimitGroup[] = [
  {
    title: 'The whole squad',
    description:
      'You are warned at 80%. At 100% the work is held, and goes on when the limit resets or you raise it.',
    fields: [
      field('usd_per_month', {
        empty: NO_LIMIT,
        hint: 'Counts only what runtimes put a price on.',
      }),
      field('usd_per_day', { empty: NO_LIMIT }),
      field('tokens_per_day', { hint: 'Priced or not. You can type 20M.' }),
      field('runs_per_day', { empty: NO_LIMIT }),
      field('concurrent_runs', { label: 'Runs at once', hint: 'The rest wait their turn.' }),
    ],
  },
  {
    title: 'Each agent',
    description: 'An agent can have a budget of its own, in the settings of its profile.',
    fields: [
      field('agent_runs_per_hour', { label: 'Runs an hour for each agent' }),
      field('agent_runs_per_day', { label: 'Runs a day for each agent' }),
      field('agent_wakeups', {
        label: 'Wake-ups between agents',
        hint: 'In one thread or chain of tasks, with no person acting.',
      }),
    ],
  },
  {
    title: 'Each run',
    description:
      'OpenClaw, Codex and Claude Code report usage when a turn ends, so only the time limit stops one midway.',
    fields: [
      field('minutes_per_run'),
      field('usd_per_run'),
      field('tokens_per_run', { empty: NO_LIMIT }),
    ],
  },
];

export function agentLimits(settings: SquadSettings): LimitGroup[] {
  const inherited: Record<keyof Agent['budget'], number | null> = {
    usd_per_month: null,
    usd_per_day: null,
    tokens_per_day: null,
    runs_per_day: settings.agent_runs_per_day,
    runs_per_hour: settings.agent_runs_per_hour,
    minutes_per_run: settings.minutes_per_run,
    usd_per_run: settings.usd_per_run,
    tokens_per_run: settings.tokens_per_run,
  };
  const fields = Object.entries(inherited).map(([name, amount]) => ({
    name,
    label: LIMIT_LABELS[name]!,
    empty:
      amount === null ? 'None of its own' : `${formatLimit(name, amount)}, the squad’s default`,
  }));
  return [{ title: 'Budget', description: 'The limits of the whole squad hold as well.', fields }];
}
