import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { MissionCard } from '@/lib/missions/schemas';
import { missionStanding } from '@/lib/missions/standing';

export function MissionBadge({ mission }: { mission: MissionCard }): ReactNode {
  const { label, tone } = missionStanding(mission);
  return <Badge tone={tone}>{label}</Badge>;
}
