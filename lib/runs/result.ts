import type { Permission } from '@/lib/decisions/schemas';

// Models dress these words in Markdown and punctuation as often as not.
const SILENCE = /^(?:[\s*_`"'.!]|NO[_ ]REPLY|HEARTBEAT[_ ]OK)*$/i;
const QUESTION = /^[\s*_#>]*(BLOCKED|PERMISSION)[*_]*:[*_]*/;
const SCOPE = /^[ \t*_-]*scope[*_]*:[*_ \t]*([^\s*_].{0,199})$/imu;
const RISK = /^[ \t*_-]*risk[*_]*:[*_ \t]*(low|medium|high)[*_. \t]*$/im;

/** A risk that is not stated plainly counts as high. */
function readPermission(request: string): { question: string; permission: Permission } {
  const scope = SCOPE.exec(request)?.[1]?.trim() ?? 'Not stated';
  const risk = (RISK.exec(request)?.[1]?.toLowerCase() ?? 'high') as Permission['risk'];
  const question = request.replace(SCOPE, '').replace(RISK, '').trim() || request;
  return { question, permission: { scope, risk } };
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
    return { silence: false, ...readPermission(question) };
  }
  return { silence: !question, question: question || null };
}
