import { BLANK_DRAFT, plannedSteps, type Draft } from '@/lib/missions/draft';
import { cronOf, recurrenceOf, type Recurrence } from './recurrence';
import type { Routine, RoutineFields } from './schemas';

/** A routine in its form. It holds both a task and a mission, so that switching loses no text. */
export interface RoutineDraft {
  trigger: 'schedule' | 'webhook';
  recurrence: Recurrence;
  most_unfinished: number;
  starts: 'task' | 'mission';
  task: NonNullable<Routine['task']>;
  mission: Draft;
}

export const BLANK_ROUTINE: RoutineDraft = {
  trigger: 'schedule',
  recurrence: recurrenceOf('0 9 * * 1-5'),
  most_unfinished: 1,
  starts: 'task',
  task: { title: '' },
  mission: BLANK_DRAFT,
};

export function draftOfRoutine({
  schedule,
  most_unfinished,
  task,
  mission,
}: Routine): RoutineDraft {
  const steps = mission?.steps.map((step, key) => ({
    ...step,
    key,
    after: step.after ?? (key ? [key - 1] : []),
  }));
  return {
    trigger: schedule ? 'schedule' : 'webhook',
    recurrence: schedule ? recurrenceOf(schedule) : BLANK_ROUTINE.recurrence,
    most_unfinished,
    starts: task ? 'task' : 'mission',
    task: task ?? BLANK_ROUTINE.task,
    mission: { ...BLANK_DRAFT, ...mission, steps: steps ?? BLANK_DRAFT.steps },
  };
}

/** The fields that the API takes. JSON leaves out what is undefined. */
export function fieldsOf(draft: RoutineDraft): RoutineFields {
  const { trigger, recurrence, most_unfinished, starts, task, mission } = draft;
  return {
    most_unfinished,
    schedule: trigger === 'schedule' ? cronOf(recurrence) : undefined,
    ...(starts === 'task' ? { task } : { mission: { ...mission, steps: plannedSteps(mission) } }),
  };
}
