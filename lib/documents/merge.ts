import { applyPatch, structuredPatch } from 'diff';

// A text area gives back LF whatever it was given.
const asLines = (text: string): string => `${text.replaceAll('\r\n', '\n')}\n`;

/** Both edits of one text together, or null when they touch the same or neighbouring lines. */
export function mergeEdits(base: string, mine: string, theirs: string): string | null {
  const options = { context: 1, timeout: 200 };
  const patch = structuredPatch('', '', asLines(base), asLines(mine), '', '', options);
  const merged = patch && applyPatch(asLines(theirs), patch);
  return merged ? merged.slice(0, -1) : null;
}
