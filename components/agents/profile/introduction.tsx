import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';
import { Counts } from '@/components/agents/counts';
import { LastReport } from '@/components/agents/last-report';
import { Presence } from '@/components/agents/presence';
import { ScriptedBadge } from '@/components/agents/scripted-badge';
import { useSquad } from '@/components/data/use-squad';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { TYPE_LABELS } from '@/lib/agents/labels';
import type { Agent } from '@/lib/agents/schemas';
import { standingOf, type Standing } from '@/lib/agents/standing';
import { useProfile } from './use-profile';

const EXPLANATIONS: Partial<Record<Standing, string>> = {
  stale: 'It has missed three check-ins, so its last report may no longer be true.',
  unobserved:
    'It reports only on change, and has said nothing for over 70 minutes. It may be idle, or it may be off.',
  paused: 'It starts nothing new until it is resumed. Its work waits.',
  held: 'It has reached a limit. Its work goes on when that resets or is raised.',
  retired: 'It takes no work. Its history stays.',
};

function Explanation({ agent }: { agent: Agent }): ReactNode {
  const { href, can } = useSquad();
  const standing = standingOf(agent);
  if (standing !== 'offline')
    return EXPLANATIONS[standing] && <Notice>{EXPLANATIONS[standing]}</Notice>;
  if (agent.machine_id) return <Notice>It will appear when its machine next checks in.</Notice>;
  const [label, path] =
    agent.runtime === 'external'
      ? ['Get its token', `agents/${agent.handle}?tab=settings`]
      : ['Connect it', 'setup'];
  return (
    <Notice action={can('admin') && <ButtonLink href={href(path)}>{label}</ButtonLink>}>
      It has never checked in, and is on no machine.
    </Notice>
  );
}

export function Introduction({ agent }: { agent: Agent }): ReactNode {
  const counts = useProfile(agent.handle).data?.counts;
  return (
    <div className="flex flex-col gap-4">
      <div className="grid grid-cols-1 items-center gap-x-8 gap-y-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="flex items-center gap-4 sm:gap-5">
          <div className="dot-grid grid h-32 w-24 shrink-0 place-items-center rounded-xl border bg-sunken sm:w-28">
            <Figure handle={agent.handle} appearance={agent.appearance} />
          </div>
          <div className="flex min-w-0 flex-col gap-1.5">
            <p className="wrap-anywhere">
              <span className="mr-1 text-xl font-semibold">{agent.name}</span>{' '}
              <span className="text-subtle">@{agent.handle}</span>
            </p>
            {agent.role && <p className="text-base wrap-anywhere text-muted">{agent.role}</p>}
            <div className="flex flex-wrap gap-1">
              <ScriptedBadge agent={agent} />
              <Badge tone={agent.type === 'lead' ? 'accent' : 'neutral'}>
                {TYPE_LABELS[agent.type]}
              </Badge>
              {agent.department && (
                <Badge className="max-w-48">
                  <span className="truncate">{agent.department}</span>
                </Badge>
              )}
            </div>
            <div className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1">
              <Presence agent={agent} />
              <LastReport agent={agent} />
            </div>
          </div>
        </div>
        <Counts counts={counts} className="rounded-lg border bg-raised shadow-card" />
      </div>
      <Explanation agent={agent} />
    </div>
  );
}
