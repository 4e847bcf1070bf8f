import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlan } from '@/lib/dispatch/plan';
import { signatureOf } from '@/lib/dispatch/signature';

test.each([
  ['Write a haiku about rain', 'write haiku'],
  ['\uFEFF Could you please WRITE me a haiku on snow?\r\n', 'write haiku'],
  ['Translate "salt, and then pepper" into French', 'translate'],
  ['Summarise this article: Rates rose. Banks, and', null],
  ['Summarise this article: Rates rose. Banks fell.', 'summarise article'],
  ['Summarise https://example.com/a,b', 'summarise'],
  ['Plan three days in Tokyo, write a blog intro', null],
  ['Write a haiku about rain. Post it.', null],
  ['Write a haiku about rain then email it', null],
  ['Prepare the launch:\n- a post\n- an email', null],
  ['Help me with the launch', null],
  ['写一首诗，然后翻译', null],
])('the brief %j has the signature %j', (brief, signature) => {
  expect(signatureOf(brief)).toBe(signature);
});

test("a signature never holds a brief's subject", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (subject) => {
      expect([null, 'write haiku']).toContain(signatureOf(`Write a haiku about ${subject}`));
    }),
    { seed: 7 },
  );
});

test('a plan is read whatever its text holds and whatever is said around it', async () => {
  const wrappers = fc.constantFrom(
    ['', ''],
    ['Here {it} is:\n```json\n', '\n```\nOK {}?'],
    ['Plan: ', ' Done.'],
  );
  await fc.assert(
    fc.property(fc.string(), wrappers, (text, [before, after]) => {
      const description = `${text}\n\`\`\`}`;
      const subtasks = [{ title: 'T', kind: 'k', agent: 'a', reason: 'r', after: [], description }];
      expect(readPlan(before + JSON.stringify({ subtasks }, null, 2) + after)).toEqual({
        subtasks,
      });
    }),
    { seed: 7 },
  );
});

test('a broken plan is told what is wrong with it', () => {
  expect(readPlan('{"subtasks": [{"title": "T"}]}').problem).toContain(
    'subtasks[0].agent: is required',
  );
  expect(readPlan('{"subtasks": [').problem).toContain('JSON');
  expect(readPlan('No plan here.')).toBeNull();
});
