import { useMemo } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { useNow } from '@/components/ui/use-now';
import { dateIn } from '@/lib/board/filters';

/** Today's date in the squad's time zone. */
export function useToday(): string {
  const { timezone } = useSquad().squad;
  const now = useNow();
  return useMemo(() => dateIn(timezone, now), [timezone, now]);
}
