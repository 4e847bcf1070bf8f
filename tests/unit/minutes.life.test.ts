import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateDay } from '@/lib/roundtable/estimate';
import { readMinutes } from '@/lib/roundtable/minutes';

test('minutes are read however a model dresses them', () => {
  const text = [
    '**Summary:** Yearly wins.',
    '- **ACTION @Writer:** Draft the offer',
    '2. Action item: @pax to fix the form',
    'ACTION: none',
    '* Lesson: Ask first',
    'DISAGREED: @Lead and @writer.',
  ].join('\r\n');
  expect(readMinutes(text)).toEqual({
    summary: 'Yearly wins.',
    actions: [
      { title: 'Draft the offer', assignee: 'writer' },
      { title: 'fix the form', assignee: 'pax' },
    ],
    memories: [{ kind: 'lesson', text: 'Ask first', agent: null }],
    disagreements: [['lead', 'writer']],
  });
  expect(readMinutes('Actions speak: we agreed.')).toBeNull();
});

test('whatever a model writes, its action items and memories can be stored', async () => {
  const line = fc.tuple(
    fc.constantFrom('ACTION:', 'ACTION @a: ', 'LESSON: @b ', ''),
    fc.string({ unit: 'grapheme', maxLength: 400, size: 'max' }),
  );
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 30 }), (lines) => {
      const minutes = readMinutes(
        ['Summary: x', ...lines.map((parts) => parts.join(''))].join('\n'),
      );
      expect(minutes.actions.length).toBeLessThanOrEqual(10);
      for (const text of [
        ...minutes.actions.map((one) => one.title),
        ...minutes.memories.map((one) => one.text),
      ]) {
        expect(text.length > 0 && text.length <= 500 && text.isWellFormed()).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the estimate weighs each slot by its chance, and counts the summary', () => {
  const formats = [
    {
      format: 'debate' as const,
      least_speakers: 2,
      most_speakers: 3,
      least_turns: 6,
      most_turns: 10,
      temperature: 0.8,
    },
  ];
  const agents = [{ runtime: 'hosted' }, { runtime: 'hosted' }];
  const estimate = (tokens_per_turn, usd_per_token) =>
    estimateDay(
      [{ hour: 9, format: 'debate', chance: 50 }],
      { formats, tokens_per_turn, usd_per_token },
      agents,
    );
  expect(estimate(1000, 0.001)).toMatchObject({
    conversations: 0.5,
    runs: 4.5,
    tokens: 4500,
    usd: 4.5,
  });
  expect(estimate(null, null)).toMatchObject({ tokens: 9000, usd: null });
});
