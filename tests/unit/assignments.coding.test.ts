import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAssignments } from '@/lib/coding/assignments';

const plan = (owned: string[][]) =>
  JSON.stringify({
    assignments: owned.map((paths) => ({ title: 't', instructions: 'i', criteria: ['c'], paths })),
  });

test('a plan is accepted exactly when no file could belong to two workers', async () => {
  const path = fc.array(fc.constantFrom('a', 'A', 'ab', 'b'), { minLength: 1, maxLength: 2 });
  const dress = fc.constantFrom('#', './#', '#/', ' #/** ');
  await fc.assert(
    fc.property(path, path, dress, (one, other, dressed) => {
      const shared = one.every(
        (part, index) => index >= other.length || part.toLowerCase() === other[index].toLowerCase(),
      );
      const read = readAssignments(
        plan([[dressed.replace('#', one.join('/'))], [other.join('/')]]),
      );
      expect(read).toHaveProperty(shared ? 'objection' : 'steps');
    }),
    { seed: 8 },
  );
});

test.each(['/etc', '../other', 'a/../b', '.git/hooks', 'src/*.ts', '.'])(
  'a worker cannot own %s',
  (path) => {
    expect(readAssignments(plan([[path]]))).toEqual({
      objection: expect.stringContaining('inside the repository'),
    });
  },
);
