import type { Timer } from '@/lib/clock/timer-handlers';
import { callAsSystem } from '@/lib/db/call';
import { environment } from '@/lib/settings/environment';

export function applyRetention({ squad_id }: Timer): Promise<unknown> {
  const settings = environment();
  return callAsSystem(squad_id, 'app.apply_retention', {
    activity_days: settings.MC_KEEP_ACTIVITY_DAYS,
    event_days: settings.MC_KEEP_EVENT_DAYS,
    run_days: settings.MC_KEEP_RUN_DAYS,
  });
}
