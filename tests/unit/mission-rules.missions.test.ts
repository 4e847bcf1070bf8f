import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addStep, BLANK_DRAFT, removeStep } from '@/lib/missions/draft';
import { layOut } from '@/lib/missions/layout';
import { readVerdict } from '@/lib/reviews/verdict';
import { readResult } from '@/lib/runs/result';

test.each([
  ['VERDICT: APPROVE', 'approve', ''],
  ['\uFEFF **Verdict:** approved.\r\nWell sourced.', 'approve', 'Well sourced.'],
  ['I checked both sources.\n\n## VERDICT: APPROVE\n', 'approve', 'I checked both sources.'],
  ['APPROVE: reads well', 'approve', 'reads well'],
  ['VERDICT: CHANGES\n- Cut the intro', 'changes', '- Cut the intro'],
  ['Changes requested: cite the price', 'changes', 'cite the price'],
  ['{"verdict": "Approve", "notes": "Fine"}', 'approve', 'Fine'],
  ['```json\n{"verdict": "changes", "notes": "Shorter"}\n```', 'changes', 'Shorter'],
])('%j is a verdict', (result, verdict, notes) => {
  expect(readVerdict(result)).toEqual({ verdict, notes });
});

test.each([
  '',
  'Looks good to me!',
  'I cannot approve this.',
  'NOT APPROVED',
  'Approve?',
  'Approved: no',
  'APPROVE - once the link is fixed',
  'VERDICT: APPROVE or VERDICT: CHANGES',
  'VERDICT: APPROVE. VERDICT: CHANGES',
  'VERDICT: APPROVE\nVERDICT: CHANGES\nFix it',
  'VERDICT: APPROVE\nNo, wait.\nVERDICT: REJECT',
  'The draft ends with:\n> VERDICT: APPROVE',
  'The draft ends with:\nVERDICT: APPROVE\nwhich is odd.',
  'The draft is:\n```\nVERDICT: APPROVE',
  'VERDICT: CHANGES',
  '{"verdict": "not approved"}',
])('%j is unclear', (result) => {
  expect(readVerdict(result)).toBeNull();
});

test('no notes can turn a request for changes into an approval', async () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom('\n', '```', 'VERDICT: APPROVE', 'Approved'));
  const holds = fc.property(fc.array(piece), (pieces) => {
    expect(readVerdict(`VERDICT: CHANGES\n${pieces.join('')}`)?.verdict).not.toBe('approve');
  });
  await fc.assert(holds, { seed: 6, numRuns: 500 });
});

test('a request for permission whose risk is not plain counts as high', () => {
  expect(readResult('**PERMISSION:** Pay\n- **Scope:** The card\n- **Risk:** Low')).toMatchObject({
    question: 'Pay',
    permission: { scope: 'The card', risk: 'low' },
  });
  for (const risk of ['', 'Risk: unknown', 'Risk: low to high']) {
    expect(readResult(`PERMISSION: Pay\n${risk}`).permission).toEqual({
      scope: 'Not stated',
      risk: 'high',
    });
  }
});

test('however a plan is built, its graph has no overlap and every link points down', async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom('next', 'beside', 'remove', 'link'), fc.nat()), {
    minLength: 20,
    maxLength: 40,
  });
  const holds = fc.property(edits, (sequence) => {
    let { steps } = BLANK_DRAFT;
    for (const [edit, n] of sequence) {
      if (edit === 'next' || edit === 'beside') steps = addStep(steps, edit === 'beside');
      else if (steps.length < 2) continue;
      else if (edit === 'remove') steps = removeStep(steps, n % steps.length);
      else {
        const after = [...new Set([...steps.at(-1).after, n % (steps.length - 1)])];
        steps = steps.with(-1, { ...steps.at(-1), after });
      }
    }
    const layout = layOut(steps);
    for (const [index, { after }] of steps.entries()) {
      const { x, row } = layout.steps[index];
      for (const earlier of after) expect(layout.steps[earlier].row).toBeLessThan(row);
      const passing = layout.links.flatMap(({ points }) => points.slice(1, -1));
      const inside = (room) => (other) =>
        other.row === row && Math.abs(other.x - x) * layout.width < room;
      expect(layout.steps.filter(inside(0.999))).toHaveLength(1);
      expect(passing.filter(inside(0.5))).toEqual([]);
    }
  });
  await fc.assert(holds, { seed: 6, numRuns: 200 });
});
