import type { Timer } from '@/lib/clock/timer-handlers';
import { callAsSystem } from '@/lib/db/call';
import { nextRuns } from './schedule';

type Clock = Record<'schedule' | 'timezone' | 'checked_at' | 'now', string>;

/** However many of its times have passed since the last look, a routine fires once. */
export async function fireOnSchedule({ squad_id, subject: id }: Timer): Promise<void> {
  const clock = await callAsSystem<Clock | null>(squad_id, 'app.read_schedule', { id });
  if (!clock) return;
  const { schedule, timezone, checked_at, now } = clock;
  const [due] = nextRuns(schedule, timezone, new Date(checked_at), 1);
  const [next_at] = nextRuns(schedule, timezone, new Date(now), 1);
  const due_at = due && due <= new Date(now) ? due : null;
  await callAsSystem(squad_id, 'app.advance_schedule', { id, checked_at, now, due_at, next_at });
}
