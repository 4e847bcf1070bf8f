import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEdits } from '@/lib/documents/merge';

const lines = Array.from({ length: 12 }, (_, index) => `Line ${index}`);
const line = fc.nat(lines.length - 1);

test('edits to lines that are apart merge into both, and edits to one line never merge', async () => {
  await fc.assert(
    fc.property(line, line, (mine, theirs) => {
      const texts = [lines, lines.with(mine, 'Mine'), lines.with(theirs, 'Theirs')];
      const merged = mergeEdits(...texts.map((text) => text.join('\n')));
      const both = lines.with(mine, 'Mine').with(theirs, 'Theirs').join('\n');
      expect(merged).toBe(Math.abs(mine - theirs) > 1 ? both : null);
    }),
    { seed: 1 },
  );
});

test('an edit merges into a document that was saved with Windows line ends', () => {
  expect(mergeEdits('a\r\nb\r\nc', 'A\nb\nc', 'a\r\nb\r\nC')).toBe('A\nb\nC');
});
