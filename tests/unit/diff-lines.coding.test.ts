import { structuredPatch } from 'diff';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedPart, diffLines } from '@/lib/coding/diff-lines';

test('every line of a diff shows its own text, beside its number in each version', async () => {
  const file = fc.array(fc.constantFrom('a b', 'a c', '', '+x', '-x', '@@ -1 +1 @@', '😀 b'), {
    maxLength: 30,
  });
  const text = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
  await fc.assert(
    fc.property(file, file, (before, after) => {
      const { hunks } = structuredPatch('', '', text(before), text(after), '', '', { context: 1 });
      const patch = hunks.map(
        (hunk) =>
          `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${text(hunk.lines)}`,
      );
      const lines = diffLines(patch.join('')).filter(({ sign }) => sign !== '@');
      expect(lines).toHaveLength(hunks.flatMap((hunk) => hunk.lines).length);
      for (const line of lines) {
        if (line.sign !== '+') expect(before[line.old - 1]).toBe(line.text);
        if (line.sign !== '-') expect(after[line.new - 1]).toBe(line.text);
        expect(changedPart(line).join('')).toBe(line.text);
      }
    }),
    { seed: 8 },
  );
});
