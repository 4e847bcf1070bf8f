import type { SquadSettings } from '@/lib/squads/schemas';

interface LimitField {
  name: keyof SquadSettings;
  label: string;
  hint: string;
  min: number;
  max?: number;
  money?: boolean;
  optional?: boolean;
}

export const limitFields: LimitField[] = [
  {
    name: 'concurrent_runs',
    label: 'Runs at once',
    hint: 'Across the squad. The rest wait their turn.',
    min: 1,
    max: 500,
  },
  {
    name: 'tokens_per_day',
    label: 'Tokens a day',
    hint: 'Across the squad, priced or not.',
    min: 0,
  },
  {
    name: 'usd_per_month',
    label: 'Dollars a month',
    hint: 'Across the squad. Leave it empty for no limit.',
    min: 0,
    money: true,
    optional: true,
  },
  { name: 'agent_runs_per_hour', label: 'Runs an hour', hint: 'For each agent.', min: 0 },
  { name: 'agent_runs_per_day', label: 'Runs a day', hint: 'For each agent.', min: 0 },
  {
    name: 'minutes_per_run',
    label: 'Minutes a run',
    hint: 'A run that takes longer is stopped.',
    min: 1,
    max: 1440,
  },
  {
    name: 'usd_per_run',
    label: 'Dollars a run',
    hint: 'Where the runtime reports its cost.',
    min: 0,
    money: true,
  },
  {
    name: 'agent_wakeups',
    label: 'Wake-ups between agents',
    hint: 'In one thread or chain of tasks, with no person acting.',
    min: 1,
    max: 1000,
  },
];
