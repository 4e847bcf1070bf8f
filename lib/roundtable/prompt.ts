import type { AffinityLabel } from '@/lib/relationships/schemas';
import { quote } from '@/lib/runs/quote';
import { type Format, FORMAT_LABELS } from './formats';
import { MINUTES_INSTRUCTIONS } from './minutes';

interface Work {
  number: number;
  title: string;
  status: string;
}

/** What `app.conversation_for_prompt` gives. */
export interface ConversationFacts {
  format: Format;
  topic: string;
  turn: number;
  turns: number;
  others: { handle: string; label: AffinityLabel; backstory: string }[];
  task: (Work & { assignee: string | null; description: string; result: string | null }) | null;
  own_work: Work[];
}

const MANNERS: Record<AffinityLabel, string> = {
  Allies: 'You trust them, and like to build on their ideas.',
  Good: 'You get on well, and give them the benefit of the doubt.',
  Neutral: 'You take each of their points on its merits.',
  Tense: 'You tend to doubt them, and ask for their evidence.',
  Friction: 'You often clash. Challenge their reasoning, and stay civil.',
};

const AIMS: Record<Format, string> = {
  standup:
    'Say what you have finished, what you are on and what blocks you. If you have already reported, take up a blocker or a question from someone else.',
  debate:
    'Take a position on the topic and give your strongest reason. Answer the last speaker directly, and concede a point that deserves it.',
  water_cooler:
    'This is an informal chat. Share something you noticed, an idea or a doubt about the topic, or pick up what was just said.',
};

function taskUnderDiscussion({ task }: ConversationFacts): string {
  if (!task) return '';
  const whole = `GET /api/tasks/${task.number}`;
  return [
    `It is about task #${task.number} (${task.status}${task.assignee ? `, with @${task.assignee}` : ''}):`,
    quote(`${task.title}\n\n${task.description}`.trimEnd(), 2000, whole),
    ...(task.result ? ['Its result:', quote(task.result, 2000, whole)] : []),
  ].join('\n');
}

export function conversationSection(conversationId: string, facts: ConversationFacts): string {
  const others = facts.others.map(
    ({ handle, label, backstory }) =>
      `With @${handle} (${label}): ${MANNERS[label]}\n${quote(backstory, 600, 'GET /api/relationships')}`,
  );
  const work = facts.own_work.map(({ number, title, status }) => `#${number} (${status}) ${title}`);
  return [
    `## ${FORMAT_LABELS[facts.format]}\nThe topic:\n${quote(facts.topic, 700, `GET /api/conversations/${conversationId}`)}`,
    taskUnderDiscussion(facts),
    others.join('\n'),
    work.length
      ? `Your own recent work:\n${quote(work.join('\n'), 2000, 'GET /api/tasks')}`
      : 'You have no recent tasks of your own.',
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** What to do in a run of the kind `turn` or `summary`; null for any other. */
export function conversationInstructions(kind: string, facts: ConversationFacts): string | null {
  if (kind === 'summary') return MINUTES_INSTRUCTIONS;
  if (kind !== 'turn') return null;
  return (
    `It is your turn, ${facts.turn} of ${facts.turns}. ${AIMS[facts.format]} ` +
    'If a person has just spoken, answer them first. Speak in your own voice, in at most 80 words, ' +
    'and keep to the real work: invent no tasks, results or figures. Use no tools. Your final ' +
    'message is what you say, so write nobody else’s lines. With nothing to add, answer exactly NO_REPLY.'
  );
}
