import { useAction } from '@/components/data/use-action';

export function usePause(): (paused: boolean) => void {
  const { mutate } = useAction('PATCH /api/squads/:squad', {
    changes: ['squads'],
    optimistic: ({ paused = false }, rewrite) =>
      rewrite('GET /api/me', (me) => ({ ...me, squad: { ...me.squad, paused } })),
  });
  return (paused) => mutate({ paused });
}
