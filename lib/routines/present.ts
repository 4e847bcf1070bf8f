import { describeSchedule, nextRuns } from './schedule';
import type { Routine } from './schemas';

type Preview = Pick<Routine, 'description' | 'timezone' | 'next_runs'>;
export type StoredRoutine = Omit<Routine, 'description' | 'next_runs' | 'webhook_url'> & {
  squad_id: string;
};

export function previewOf(schedule: string, timezone: string): Preview {
  const next_runs = nextRuns(schedule, timezone, new Date(), 5).map((run) => run.toISOString());
  return { description: describeSchedule(schedule), timezone, next_runs };
}

export function presentRoutine({ squad_id, ...routine }: StoredRoutine, origin: string): Routine {
  if (!routine.schedule) {
    const webhook_url = `${origin}/api/webhooks/${squad_id}/${routine.id}`;
    return { ...routine, description: 'On a signed webhook', next_runs: [], webhook_url };
  }
  const { description, next_runs } = previewOf(routine.schedule, routine.timezone);
  return {
    ...routine,
    description,
    next_runs: routine.enabled ? next_runs : [],
    webhook_url: null,
  };
}
