import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { isNewer } from '@/lib/machines/is-newer';

test.each(readdirSync('skills'))('%s is a skill that ClawHub can take as it stands', (name) => {
  const read = (file) => readFileSync(`skills/${name}/${file}`, 'utf8');
  const [, front, body] = /^---\n([^]*?)\n---\n([^]*)$/.exec(read('SKILL.md'));
  const { metadata, ...about } = parse(front);
  expect(name).toMatch(/^[a-z0-9-]{1,64}$/);
  expect(about).toMatchObject({ name, description: expect.stringMatching(/^.{20,1024}$/) });
  expect(metadata.version).toMatch(/^\d+\.\d+\.\d+$/);
  const programs = ['node', 'curl'].filter((program) => body.includes(`${program} `));
  expect(metadata.openclaw.requires.bins).toEqual(expect.arrayContaining(programs));
  for (const file of readdirSync(`skills/${name}`)) {
    expect(file).toMatch(/\.(md|mjs)$/);
    // It is published with no packages, and may read no variable that it has not declared.
    expect(read(file)).not.toMatch(/from '(?!node:)|process\.env/);
  }
});

test('only a later version is offered as an update', () => {
  expect(isNewer('0.10.0', '0.9.12')).toBe(true);
  for (const installed of ['0.10.0', '1.0.0', 'custom', ''])
    expect(isNewer('0.10.0', installed)).toBe(false);
});
