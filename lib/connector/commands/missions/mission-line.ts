import type { MissionCard } from '@/lib/missions/schemas';

export function missionLine({ number, status, title, steps }: MissionCard): string {
  const done = steps.filter((step) => step.status === 'done').length;
  return `Mission ${number} [${status}, ${done} of ${steps.length} steps done] ${title}`;
}
