import { applyPatch, structuredPatch } from 'diff';

/** Both edits of one text together, or null when they touch the same or neighbouring lines. */
export function mergeEdits(base: string, mine: string, theirs: string): string | null {
  const options = { context: 1, timeout: 200 };
  const patch = structuredPatch('', '', `${base}\n`, `${mine}\n`, '', '', options);
  const merged = patch && applyPatch(`${theirs}\n`, patch);
  return merged ? merged.slice(0, -1) : null;
}
