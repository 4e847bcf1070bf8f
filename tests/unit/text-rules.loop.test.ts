import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quote } from '@/lib/runs/quote';
import { readResult } from '@/lib/runs/result';
import { maskSecrets } from '@/lib/secrets/mask';
import { mentionCandidates } from '@/lib/threads/mentions';

const seeded = { seed: 11, numRuns: 300 };
const handle = fc.stringMatching(/^[a-z][a-z0-9]{0,8}(-[a-z0-9]{1,8})?$/);
const prose = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/[`~@＠]/g, ''));

test('a handle after a space is a mention, whatever is written around it', async () => {
  const ending = fc.constantFrom(' ', '. ', ', ', '\r\n', '! ', "'s ", ': ');
  await fc.assert(
    fc.property(prose, handle, ending, prose, (before, name, end, after) => {
      expect(mentionCandidates(`${before} @${name}${end}${after}`)[0][0]).toBe(name);
    }),
    seeded,
  );
});

test('a handle in code or in an address is never a mention', async () => {
  await fc.assert(
    fc.property(handle, handle, (one, other) => {
      const body = `\`x @${one}\` ${other}@${one}.com\r\n~~~js\r\n@${one}\r\n~~~\r\n\`\`\`\n@${other}`;
      expect(mentionCandidates(body)).toEqual([]);
    }),
    seeded,
  );
});

test('relayed text never starts a line of a prompt', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '#', ' ', '\n', '\r', '\u2028', '😀'),
    size: 'large',
  });
  await fc.assert(
    fc.property(text, (relayed) => {
      const quoted = quote(relayed, 100, 'there');
      expect(quoted.length).toBeLessThan(170);
      for (const line of quoted.split(/[\n\r\u2028]/)) expect(line).toMatch(/^(>|$|\[Cut here)/);
    }),
    seeded,
  );
});

test('an answer that only talks about NO_REPLY or being blocked is still an answer', () => {
  for (const result of [
    'Use NO_REPLY here',
    'Blocked: 3 of 9 addresses',
    'Not BLOCKED: fine',
    '0',
  ]) {
    expect(readResult(result)).toEqual({ silence: false, question: null });
  }
});

test('credentials are hidden, and ordinary words are not', () => {
  expect(
    maskSecrets(
      'curl -H "Authorization: Bearer abcdefghijklmnop1234" db://me:hunter2@host API_KEY=12345678',
    ),
  ).toBe('curl -H "Authorization: Bearer [hidden]" db://me:[hidden]@host API_KEY=[hidden]');
  const plain = 'Reading task-list and the token budget at https://example.com/a:b';
  expect(maskSecrets(plain)).toBe(plain);
});
