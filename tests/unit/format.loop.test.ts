import { expect, test } from 'vitest';
import { formatCost } from '@/lib/format/numbers';
import { formatDuration, formatRelativeTime } from '@/lib/format/time';

test('a duration reads as its two largest units', () => {
  const shown = [0, 999, 1000, 59_999, 200_000, 3_600_000, 90_000_000].map(formatDuration);
  expect(shown).toEqual(['<1s', '<1s', '1s', '59s', '3m 20s', '1h', '1d 1h']);
});

test('a time reads as how long ago or how soon it is', () => {
  const now = Date.parse('2027-01-02T12:00:00Z');
  expect(formatRelativeTime('2027-01-02T12:00:04Z', now)).toBe('just now');
  expect(formatRelativeTime('2027-01-02T11:54:30Z', now)).toBe('5m ago');
  expect(formatRelativeTime('2027-01-02T15:00:00+01:00', now)).toBe('in 2h');
});

test('a run that used tokens never looks free', () => {
  expect([formatCost(0, 900), formatCost(0.001, 900), formatCost(0), formatCost(1234.5)]).toEqual([
    'unpriced',
    '<$0.01',
    '$0.00',
    '$1,234.50',
  ]);
});
