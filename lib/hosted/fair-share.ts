export interface HostedAgent {
  squad_id: string;
  agent: string;
}

/**
 * Chooses who starts now. The squad with the fewest runs goes first, and none gets another run
 * once it has as many as there are places left: however long its runs last, a newcomer finds room.
 */
export function shareFairly(
  waiting: HostedAgent[],
  working: HostedAgent[],
  places: number,
): HostedAgent[] {
  const runs = new Map<string, number>();
  const count = ({ squad_id }: HostedAgent): number => {
    runs.set(squad_id, (runs.get(squad_id) ?? 0) + 1);
    return runs.get(squad_id)!;
  };
  working.forEach(count);
  return waiting
    .map((candidate) => ({ candidate, wouldHave: count(candidate) }))
    .sort((a, b) => a.wouldHave - b.wouldHave)
    .filter(({ wouldHave }, ahead) => wouldHave <= places - working.length - ahead)
    .map(({ candidate }) => candidate);
}
