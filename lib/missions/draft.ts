import type { Priority } from '@/lib/tasks/schemas';
import type { Mission, StepInput } from './schemas';

/** A step in the builder. It waits only for steps above it, so a draft cannot hold a cycle. */
export interface DraftStep extends StepInput {
  key: number;
  after: number[];
  /** Its index in the plan that is being edited. */
  was?: number;
}

export interface Draft {
  title: string;
  goal: string;
  priority: Priority;
  steps: DraftStep[];
}

export const BLANK_DRAFT: Draft = {
  title: '',
  goal: '',
  priority: 'normal',
  steps: [{ key: 0, title: '', after: [] }],
};

/** A new step follows all the loose ends, or runs `beside` the last step. */
export function addStep(steps: DraftStep[], beside: boolean): DraftStep[] {
  const looseEnds = [...steps.keys()].filter((n) => !steps.some(({ after }) => after.includes(n)));
  const key = Math.max(...steps.map((step) => step.key)) + 1;
  return [...steps, { key, title: '', after: beside ? (steps.at(-1)?.after ?? []) : looseEnds }];
}

/** Those that waited for the step now wait for what it waited for. */
export function removeStep(steps: DraftStep[], index: number): DraftStep[] {
  return steps.toSpliced(index, 1).map((step) => {
    const after = step.after.flatMap((n) => (n === index ? steps[index]!.after : n));
    return { ...step, after: [...new Set(after)].map((n) => (n > index ? n - 1 : n)) };
  });
}

export function draftOf({ title, goal, priority, steps }: Mission): Draft {
  const waitsForLater = steps.some(({ index, after }) => after.some((n) => n > index));
  const ordered = waitsForLater ? steps.toSorted((a, b) => a.depth - b.depth) : steps;
  return {
    title,
    goal,
    priority,
    steps: ordered.map((step) => ({
      key: step.index,
      was: step.index,
      title: step.title,
      description: step.description,
      assignee: step.assignee,
      review: step.review,
      reviewer: step.reviewer,
      note: step.note,
      starts_when: step.starts_when,
      after: step.after.map((n) => ordered.findIndex(({ index }) => index === n)),
    })),
  };
}

/** The steps as the API takes them. JSON leaves out what is undefined. */
export function plannedSteps({ steps }: Draft): StepInput[] {
  return steps.map((step) => ({ ...step, key: undefined }));
}
