import { applyRetention } from '@/lib/data/retention';
import { startDeliveries } from '@/lib/outbox/deliver';
import { fireOnSchedule } from '@/lib/routines/fire-on-schedule';

export interface Timer {
  squad_id: string;
  kind: string;
  subject: string;
}

/**
 * The kinds of timer that need TypeScript; the rest are `on_timer.<kind>` in SQL. A handler must
 * clear or reset its timer in the transaction that does its work, or it fires again in 30 seconds.
 */
export const timerHandlers: Record<string, (timer: Timer) => Promise<unknown>> = {
  delivery: startDeliveries,
  retention: applyRetention,
  routine: fireOnSchedule,
};
