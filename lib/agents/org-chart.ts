export interface Reporting {
  handle: string;
  reports_to?: string | null;
}

export interface Branch<Agent> {
  agent: Agent;
  reports: Branch<Agent>[];
}

/** Every agent exactly once, under its boss. One whose boss is missing or in a circle is a root. */
export function orgChart<Agent extends Reporting>(agents: Agent[]): Branch<Agent>[] {
  const handles = new Set(agents.map(({ handle }) => handle));
  const byBoss = Map.groupBy(agents, ({ reports_to }) => reports_to);
  const placed = new Set<Agent>();
  function grow(agent: Agent): Branch<Agent>[] {
    if (placed.has(agent)) return [];
    placed.add(agent);
    return [{ agent, reports: (byBoss.get(agent.handle) ?? []).flatMap(grow) }];
  }
  const tops = agents.filter(({ reports_to }) => !handles.has(reports_to ?? ''));
  return [...tops, ...agents].flatMap(grow);
}
