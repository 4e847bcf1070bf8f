import { LONGEST_MEMORY } from '@/lib/memory/kinds';

export const MINUTES_INSTRUCTIONS = `The conversation is over, and you write its minutes. Start with a summary of two to four sentences: what was agreed, and what is still open. Then add a line for each of these that the conversation really gave, and nothing else:
ACTION @handle: a task that nobody has yet, as its title
LESSON @handle: what that agent should remember (or STRATEGY, INSIGHT or PREFERENCE; with no handle it is for every speaker)
DISAGREED: @handle @handle (two who were still at odds at the end)
Do not create the tasks: a person chooses which to make.`;

export interface Minutes {
  summary: string | null;
  actions: { title: string; assignee: string | null }[];
  memories: { kind: string; text: string; agent: string | null }[];
  /** Handles that were still at odds. */
  disagreements: string[][];
}

const MOST = { characters: 20_000, actions: 10, memories: 5 };

// Models dress these lines in bullets and bold as often as not.
const MARKED =
  /^[\s*_#>•\d.)-]{0,12}(action|lesson|strategy|insight|preference|disagreed)(?: item)?[*_ ([]{0,5}(?:@([\w-]{1,40}))?[*_ )\]]{0,5}:[*_ ]{0,5}(.*)$/i;
const OPENING_HANDLE = /^@([a-z0-9][a-z0-9-]*)\s*[:,–—-]?\s+(?:to )?/i;
const SUMMARY_LABEL = /^[\s*_#]{0,8}summary[*_]{0,2}(?::[*_]{0,2}|\n)/i;
const NOTHING = /^(?:none|n\/a|nothing|-)?\.?$/i;

/** Reads the minutes of a conversation. Null when the text has no mark of being any. */
export function readMinutes(result: string): Minutes | null {
  const minutes: Minutes = { summary: null, actions: [], memories: [], disagreements: [] };
  const lines = result
    .slice(0, MOST.characters)
    .toWellFormed()
    .split(/\r\n?|\n/);
  const prose: string[] = [];
  for (const line of lines) {
    const [, mark, named, rest = ''] = MARKED.exec(line) ?? [];
    if (!mark) prose.push(line);
    if (!mark || NOTHING.test(rest.trim())) continue;

    const kind = mark.toLowerCase();
    const opening = named ? null : OPENING_HANDLE.exec(rest);
    const handle = (named ?? opening?.[1])?.toLowerCase() ?? null;
    const text = rest.slice(opening?.[0].length).trim().slice(0, LONGEST_MEMORY).toWellFormed();
    if (kind === 'disagreed')
      minutes.disagreements.push(line.toLowerCase().match(/(?<=@)[a-z0-9-]+/g) ?? []);
    else if (text && kind === 'action') minutes.actions.push({ title: text, assignee: handle });
    else if (text) minutes.memories.push({ kind, text, agent: handle });
  }
  if (prose.length === lines.length && !SUMMARY_LABEL.test(result)) return null;
  return {
    summary: prose.join('\n').replace(SUMMARY_LABEL, '').trim() || null,
    actions: minutes.actions.slice(0, MOST.actions),
    memories: minutes.memories.slice(0, MOST.memories),
    disagreements: minutes.disagreements,
  };
}
