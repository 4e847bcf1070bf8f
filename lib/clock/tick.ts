import { callAsSystem } from '@/lib/db/call';
import { pool } from '@/lib/db/pool';
import { log } from '@/lib/service/log';
import { type Timer, timerHandlers } from './timer-handlers';

const BATCH = 100;

function fire(timer: Timer): Promise<unknown> {
  return (
    timerHandlers[timer.kind]?.(timer) ?? callAsSystem(timer.squad_id, 'app.fire_timer', timer)
  );
}

/**
 * Fires what is due. Taking a timer only postpones it, so one whose instance dies fires again,
 * and any number of instances may tick at once.
 */
export async function tick(): Promise<void> {
  let due: Timer[];
  do {
    due = await pool()<Timer[]>`select * from across.take_due_timers(${BATCH})`;
    for (const timer of due) {
      await fire(timer).catch(({ message }: Error) =>
        log.error({ timer, message }, 'A timer failed, and will fire again'),
      );
    }
  } while (due.length === BATCH);
}
