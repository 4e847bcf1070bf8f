import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextPath } from '@/lib/auth/next-path';

test('signing in returns to the page that was asked for', () => {
  expect(nextPath('/s/team/board?task=4', '/s')).toBe('/s/team/board?task=4');
});

test('signing in never leads to another site', async () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '\n',
    '@',
    '%2f',
    'https:',
    'other.example',
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const destination = new URL(nextPath(pieces.join(''), '/s'), 'https://own.example');
      expect(destination.origin).toBe('https://own.example');
    }),
    { seed: 2, numRuns: 3000 },
  );
});
