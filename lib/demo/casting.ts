import { scenes } from './scenes';
import { choreParts } from './scenes/chores';
import type { Performance, ScriptedRun } from './script';

const parts = [...scenes.flatMap((scene) => scene.parts), ...choreParts];

export const SCRIPTED_REPLY =
  'Your message reached me, but I am scripted: no model is reading it. A real agent would answer ' +
  'here, with this thread in its prompt. Make a squad of your own to try that.';

const SCRIPTED_RESULT =
  'I am scripted, so I did not really do this. But it took the path that real work takes: the ' +
  'assignment woke me, I claimed a run, and this is its result. Make a squad of your own to have it done.';

const saying = (caption: string, result: string): Performance => ({
  captions: [caption],
  end: () => ({ result }),
});

const OUTSIDE_THE_STORY: Record<string, Performance> = {
  reply: saying('Reading the thread', 'NO_REPLY'),
  turn: saying(
    'Taking a turn',
    'I am scripted, so I have no view on this. A real agent would speak here in its own voice.',
  ),
  summary: saying(
    'Writing the minutes',
    'The speakers are scripted, so there is nothing to sum up. Make a squad of your own to hear a real one.',
  ),
  review: saying(
    'Reviewing',
    'VERDICT: APPROVE\nI am scripted, so I approve without reading. A real reviewer would check the work.',
  ),
};

/** The part that the story has for a run. Outside the story, an agent says what it is. */
export function performanceFor(agent: string, run: ScriptedRun): Performance {
  if (run.kind === 'reply' && run.addressed_by)
    return saying('Reading your message', SCRIPTED_REPLY);
  const part = parts.find(
    ({ kind = 'task', title = run.title, ...part }) =>
      part.agent === agent &&
      title === run.title &&
      kind === run.kind &&
      part.task === run.task_title,
  );
  if (part && !run.from_person && (part.repeats || !run.earlier.includes('completed'))) return part;
  return OUTSIDE_THE_STORY[run.kind] ?? saying('Reading the task', SCRIPTED_RESULT);
}
