import type { Permission } from '@/lib/decisions/schemas';

// Models dress these words in Markdown and punctuation as often as not.
const SILENCE = /^(?:[\s*_`"'.!]|NO[_ ]REPLY|HEARTBEAT[_ ]OK)*$/i;
const QUESTION = /^[\s*_#>]*(BLOCKED|PERMISSION)[*_]*:[*_]*/;
const SCOPE = /^[ \t*_-]*scope[*_]*:[*_ \t]*(\S.*)$/im;
const RISK =
  /^[ \t*_-]*risk[*_]*:[*_ \t]*(low|medium|high)\b(?![ \t]*(?:to|or|-|\/)[ \t]*(?:medium|high))/im;

/** A risk that is not stated plainly counts as high. */
function readPermission(request: string): Permission {
  const scope = SCOPE.exec(request)?.[1]?.trim().slice(0, 200).toWellFormed() ?? 'Not stated';
  return { scope, risk: (RISK.exec(request)?.[1]?.toLowerCase() ?? 'high') as Permission['risk'] };
}

/** Tells an answer from saying nothing, and from asking for help. */
export function readResult(result: string): {
  silence: boolean;
  question: string | null;
  permission?: Permission;
} {
  const opening = QUESTION.exec(result);
  if (!opening) return { silence: SILENCE.test(result), question: null };
  const question = result.slice(opening[0].length).trim();
  if (question && opening[1] === 'PERMISSION') {
    return { silence: false, question, permission: readPermission(question) };
  }
  return { silence: !question, question: question || null };
}
