import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Switch } from '@/components/ui/switch';
import type { Routine } from '@/lib/routines/schemas';

export function RoutineSwitch({
  routine: { id, title, enabled },
}: {
  routine: Routine;
}): ReactNode {
  const { can } = useSquad();
  const flip = (each: Routine): Routine => (each.id === id ? { ...each, enabled: !enabled } : each);
  const update = useAction('PATCH /api/routines/:id', {
    changes: ['routines'],
    optimistic(_input, rewrite) {
      rewrite('GET /api/routines/:id', flip);
      rewrite('GET /api/routines', (page) => ({ ...page, routines: page.routines.map(flip) }));
    },
  });
  return (
    <Switch
      aria-label={`${title} is on`}
      className="relative"
      disabled={!can('member')}
      checked={enabled}
      onCheckedChange={(on) => update.mutate({ id, enabled: on })}
    />
  );
}
