// Models dress these words in Markdown and punctuation as often as not.
const SILENCE = /^(?:[\s*_`"'.!]|NO[_ ]REPLY|HEARTBEAT[_ ]OK)*$/i;
const QUESTION = /^[\s*_#>]*BLOCKED[*_]*:[*_]*/;

/** Tells an answer from saying nothing, and from asking for help. */
export function readResult(result: string): { silence: boolean; question: string | null } {
  const opening = QUESTION.exec(result);
  if (!opening) return { silence: SILENCE.test(result), question: null };
  const question = result.slice(opening[0].length).trim();
  return { silence: !question, question: question || null };
}
