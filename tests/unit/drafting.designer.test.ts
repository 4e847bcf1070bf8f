import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { type Branch, orgChart } from '@/lib/agents/org-chart';
import { readAnswer, readProgress } from '@/lib/designer/answer';
import { applyChanges, changesBetween, reversed } from '@/lib/designer/changes';
import { applyEdit, BLANK, toDraftSpec } from '@/lib/designer/editing';
import { readSpecFile } from '@/lib/designer/spec-file';
import { templates } from '@/lib/templates';

const SEEDED = { seed: 4, numRuns: 100 };
const imported = (file) => toDraftSpec(readSpecFile(file));
const content = imported(JSON.stringify(templates[0].spec));

test('any edit can be shown as changes, made from them, and undone', async () => {
  const handles = content.agents.map(({ handle }) => handle);
  const agent = fc.record({
    handle: fc.constantFrom(...handles, 'one', 'two'),
    name: fc.string({ minLength: 1 }),
    role: fc.string(),
  });
  const edits = fc.record({
    brief: fc.string(),
    agents: fc.array(agent),
    remove: fc.subarray(handles),
  });
  await fc.assert(
    fc.property(edits, (edit) => {
      const after = applyEdit(content, {
        ...edit,
        remove: edit.remove.filter((one) => edit.agents.every(({ handle }) => handle !== one)),
      });
      const changes = changesBetween(content, after);
      expect(applyChanges(content, changes)).toEqual({ spec: after, skipped: [] });
      expect(applyChanges(after, reversed(changes))).toEqual({ spec: content, skipped: [] });
    }),
    SEEDED,
  );
});

test('those who reported to a removed agent report to its boss', () => {
  const deeper = applyEdit(content, { agents: [{ handle: 'social', reports_to: 'writer' }] });
  expect(applyEdit(deeper, { remove: ['Quill'] }).agents.at(-1).reports_to).toBe('lead');
});

test('a new handle is followed by every reference and mention', () => {
  const spec = applyEdit(content, { agents: [{ handle: 'lead', new_handle: 'editor' }] });
  expect(JSON.stringify(spec)).not.toMatch(/@lead\b|(handle|reports_to|assignee)":"lead"/);
  expect(spec.agents[1]).toMatchObject({
    reports_to: 'editor',
    soul: expect.stringContaining('@editor'),
  });
});

test('any SOUL.md passes unchanged through a file and through a model’s answer', async () => {
  const pieces = fc.constantFrom(
    '```',
    '```json',
    '\n',
    '{',
    '}',
    '"',
    '# ',
    ': ',
    '  ',
    'é😀',
    '\\',
  );
  await fc.assert(
    fc.property(fc.string({ unit: pieces }), (soul) => {
      const edit = { name: 'S', agents: [{ handle: 'a', name: 'A', soul }] };
      expect(readSpecFile(stringify(edit))).toEqual(edit);
      const json = JSON.stringify(edit, null, 2);
      for (const block of [`\`\`\`json\n${json}\n\`\`\``, `\`\`\`\n${json}\`\`\`\n`, json]) {
        expect(readAnswer(`Hello.\n${block}`)).toEqual({ reply: 'Hello.', edit });
      }
    }),
    SEEDED,
  );
});

test('an answer cut anywhere shows only its words and whole handles', async () => {
  const edit = {
    agents: [{ handle: 'writer', name: 'Quill', type: 'intern', appearance: { color: 'red' } }],
  };
  const answer = `Meet Quill.\n\n\`\`\`json\n${JSON.stringify(edit)}\n\`\`\``;
  for (let length = 0; length <= answer.length; length++) {
    const { reply, sketches } = await readProgress(answer.slice(0, length));
    expect('Meet Quill.'.slice(0, reply.length)).toBe(reply);
    for (const { handle } of sketches) expect(handle).toBe('writer');
  }
  expect((await readProgress(answer)).sketches).toEqual(edit.agents);
});

test('a file as people type and save it gives the same squad', () => {
  const clean =
    'name: Desk\nagents:\n  - name: Ada\n    type: lead\n  - name: Bo\n    reports_to: ada\n';
  const typed =
    "\uFEFF---\r\n# Ours\r\nname: ' Desk '\r\nbrief:\r\nagents:\r\n- name: Ada\r\n  type: LEAD\r\n- name: Bo\r\n  role:\r\n  reports_to: '@Ada'\r\n";
  expect(imported(typed)).toEqual(imported(clean));
  expect(imported(`\`\`\`yaml\n${clean}\`\`\`\n`)).toEqual(imported(clean));
  expect(imported('name: Desk')).toEqual({ ...BLANK, name: 'Desk' });
});

test.each([
  ['', 'must hold one squad'],
  ['- name: Ada', 'must hold one squad'],
  ['{"name": "A",\n}', /not valid JSON.*line 2/],
  ['name: A\nname: B', /not valid YAML.*line 2/],
  ['agents: []', 'name: is required'],
  ['name: A\nagents: [{name: B}, {name: C, type: boss}]', 'agents[1].type:'],
  ['name: A\nagents: [{name: B, sole: x}]', 'agents[0]: unknown field "sole"'],
  [
    'name: A\nagents: [{name: B, handle: b}, {name: C, handle: B}]',
    'agents[1].handle: "b" is used twice',
  ],
  [
    'name: A\nagents: [{name: B, reports_to: c}, {name: C, reports_to: b}]',
    'agents[0].reports_to: makes a circle',
  ],
  [
    'name: A\nagents: [{name: Loki}]\nfirst_tasks: [{title: T, assignee: lokki}]',
    'first_tasks[0].assignee: there is no agent "lokki". Did you mean "loki"?',
  ],
])('the file %j is refused with its fault named', (file, message) => {
  expect(() => imported(file)).toThrow(message);
});

test('an org chart shows every agent once, whatever the reporting lines', async () => {
  const flatten = (branches: Branch<{ handle: string }>[]) =>
    branches.flatMap(({ agent, reports }) => [agent.handle, ...flatten(reports)]);
  await fc.assert(
    fc.property(fc.array(fc.nat(9), { maxLength: 8 }), (bosses) => {
      const agents = bosses.map((boss, place) => ({ handle: `${place}`, reports_to: `${boss}` }));
      expect(flatten(orgChart(agents)).sort()).toEqual(agents.map(({ handle }) => handle));
    }),
    SEEDED,
  );
});

test('every template has one lead and distinct voices, and the company has 28 roles in six departments', () => {
  const everyone = templates.flatMap(({ spec }) => spec.agents);
  expect(new Set(everyone.map(({ voice }) => voice.tone)).size).toBe(everyone.length);
  for (const { spec } of templates) {
    expect(orgChart(spec.agents).map(({ agent }) => agent.type)).toEqual(['lead']);
  }
  const company = templates.at(-1).spec.agents;
  expect([company.length, new Set(company.map(({ department }) => department)).size]).toEqual([
    28, 6,
  ]);
});
