import { readyToHire } from '@/lib/agents/hiring';
import { toAgentSpec } from './editing';
import type { Change, DraftAgent, DraftSpec } from './schemas';

const fieldsOf = (changes: Change[] = []): object =>
  Object.fromEntries(changes.map(({ field, after }) => [field, after]));

/** A live squad's changes, as the inputs of the operations that make them. */
export function planOf(changes: Change[], live: DraftSpec, spec: DraftSpec): object {
  const whole = changes.filter(({ field }) => !field);
  const byAgent = Map.groupBy(
    changes.filter(({ field }) => field),
    ({ agent }) => agent,
  );
  return {
    squad: fieldsOf(byAgent.get(null)),
    hires: whole.flatMap(({ after }) =>
      after ? readyToHire(toAgentSpec(after as DraftAgent)) : [],
    ),
    updates: [...byAgent].flatMap(([handle, own]) => (handle ? { handle, ...fieldsOf(own) } : [])),
    leavers: whole.flatMap(({ agent, after }) => (after ? [] : agent)),
    new_tasks: spec.first_tasks.filter(
      ({ title }) => !live.first_tasks.some((task) => task.title === title),
    ),
  };
}
