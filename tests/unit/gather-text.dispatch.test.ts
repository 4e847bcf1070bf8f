import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gatherDeltas } from '@/lib/models/gather-text';

const part = fc.record({
  type: fc.constantFrom('text-delta', 'reasoning-delta', 'text-end'),
  id: fc.constantFrom('a', 'b'),
  delta: fc.string({ minLength: 1, maxLength: 3 }),
});
const letters = (parts) =>
  parts.flatMap((one) => [...one.delta].map((delta) => ({ ...one, delta })));

test('gathering a stream loses and reorders nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 30 }), async (parts) => {
      const gathered = await Array.fromAsync(
        gatherDeltas(ReadableStream.from(parts), () => 60_000),
      );
      expect(letters(gathered)).toEqual(letters(parts));
    }),
    { seed: 7 },
  );
});

test('pieces are joined, and shown even if the model then falls silent', async () => {
  const pieces = ['Tok', 'yo'].map((delta) => ({ type: 'text-delta', id: 'a', delta }));
  const open = new ReadableStream({
    start: (source) => pieces.forEach((one) => source.enqueue(one)),
  });
  expect(
    (
      await gatherDeltas(open, () => 1)
        .getReader()
        .read()
    ).value.delta,
  ).toBe('Tokyo');
});
