import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Agent } from '@/lib/agents/schemas';
import { standingOf, type Standing } from '@/lib/agents/standing';

const hollow = 'border border-subtle';

const looks: Record<Standing, { label: string; light: string }> = {
  working: { label: 'Working', light: 'animate-pulse bg-success ring-3 ring-success/20' },
  waiting: { label: 'Waiting', light: 'bg-warning' },
  idle: { label: 'Idle', light: 'bg-success/60' },
  stale: { label: 'Stale', light: 'border border-warning' },
  unobserved: { label: 'Awaiting observation', light: hollow },
  offline: { label: 'Not connected', light: hollow },
  paused: { label: 'Paused', light: 'bg-subtle' },
  held: { label: 'At its limit', light: 'bg-danger' },
  retired: { label: 'Retired', light: hollow },
};

/** An agent's state, as a light and a word. */
export function Presence({ agent }: { agent: Agent }): ReactNode {
  const { label, light } = looks[standingOf(agent)];
  return (
    <span className="inline-flex items-center gap-2 whitespace-nowrap">
      <span className={clsx('size-2 shrink-0 rounded-xs', light)} />
      {label}
    </span>
  );
}
