export interface DiffLine {
  /** "@" heads a hunk, and "\" says that a file ends with no line end. */
  sign: '+' | '-' | ' ' | '@' | '\\';
  text: string;
  old?: number;
  new?: number;
  /** The line that this one replaces, or is replaced by. */
  counterpart?: string;
}

/** Pairs a run of removed lines with the added ones after it, when they are as many. */
function pair(lines: DiffLine[]): void {
  const signs = lines.map(({ sign }) => sign).join('');
  for (const { index, 1: removed = '', 2: added = '' } of signs.matchAll(/(-+)(\+*)/g)) {
    if (removed.length !== added.length) continue;
    lines.slice(index, index + removed.length).forEach((before, offset) => {
      const after = lines[index + removed.length + offset];
      if (after) [before.counterpart, after.counterpart] = [after.text, before.text];
    });
  }
}

/** Numbers the lines of a unified diff's hunks. */
export function diffLines(patch: string): DiffLine[] {
  let [old, fresh] = [0, 0];
  const lines = patch
    .split('\n')
    .filter(Boolean)
    .map((line): DiffLine => {
      const text = line.slice(1);
      if (line[0] === '+') return { sign: '+', text, new: fresh++ };
      if (line[0] === '-') return { sign: '-', text, old: old++ };
      if (line[0] === ' ') return { sign: ' ', text, old: old++, new: fresh++ };
      const heading = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
      if (!heading) return { sign: '\\', text: text.trim() };
      [old, fresh] = [Number(heading[1]), Number(heading[2])];
      return { sign: '@', text: line };
    });
  pair(lines);
  return lines;
}

/** Splits a line into what comes before its changed words, those words, and what follows. */
export function changedPart({ text, counterpart }: DiffLine): [string, string, string] {
  if (counterpart === undefined) return [text, '', ''];
  const words = (line: string): string[] => line.match(/\w+|[^]/gu) ?? [];
  const [own, other] = [words(text), words(counterpart)];
  const most = Math.min(own.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && own[start] === other[start]) start++;
  while (start + end < most && own.at(-1 - end) === other.at(-1 - end)) end++;
  if (start + end === 0) return [text, '', ''];
  const cut = own.length - end;
  return [own.slice(0, start).join(''), own.slice(start, cut).join(''), own.slice(cut).join('')];
}
