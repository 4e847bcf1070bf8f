import { useMemo } from 'react';
import { useAgents, useTeammates } from '@/components/data/use-teammates';
import type { Agent } from '@/lib/agents/schemas';
import type { Teammate } from '@/lib/squads/schemas';

export interface Roster {
  agents: ReadonlyMap<string, Agent>;
  teammates: ReadonlyMap<string, Teammate>;
  /** Everyone still in the squad, agents first. */
  present: Teammate[];
  /** Those who can be given work. */
  workers: Teammate[];
  nameOf: (handle: string) => string;
  isPerson: (handle: string | null) => boolean;
}

export function useRoster(): Roster {
  const agents = useAgents().byHandle;
  const teammates = useTeammates().byHandle;
  return useMemo(() => {
    const present = [...teammates.values()]
      .filter(({ removed }) => !removed)
      .sort((a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name, 'en'));
    const workers = present.filter(({ role }) => role !== 'viewer');
    return {
      agents,
      teammates,
      present,
      workers,
      nameOf: (handle) => teammates.get(handle)?.name ?? handle,
      isPerson: (handle) => teammates.get(handle ?? '')?.kind === 'person',
    };
  }, [agents, teammates]);
}
