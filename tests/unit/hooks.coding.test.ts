import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from '@/lib/connector/hooks/place';
import { advance, newSession } from '@/lib/connector/hooks/session';
import { handlerFor, readSettings, withHandlers } from '@/lib/connector/hooks/settings-file';
import { sessionReportSchema } from '@/lib/sessions/schemas';
import { temporaryFolder } from '@/tests/support/temporary-folder';

const EVENTS = `SessionStart UserPromptSubmit PreToolUse PostToolUse PostToolUseFailure Notification
  PostModelRequest SubagentStart SubagentStop Stop StopFailure Interrupt SessionEnd PermissionAsked
  SomethingNew`.split(/\s+/);
const PRIVATE = 'my-private-words';
const PLACE = { root: '/home/me/shop', project: 'shop' };
const oddText = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });

const events = fc.record(
  {
    hook_event_name: fc.constantFrom(...EVENTS),
    tool_name: fc.oneof(fc.constantFrom('Bash', 'Write', 'apply_patch', 'Task'), oddText),
    agent_id: fc.string({ maxLength: 3 }),
    agent_type: oddText,
    token_usage: fc.record({ input_tokens: fc.oneof(fc.integer(), fc.double(), fc.string()) }),
    file: oddText,
  },
  { requiredKeys: ['hook_event_name'] },
);

test('any events in any order give a report that the server takes, with nothing private', async () => {
  const property = fc.property(fc.array(events, { maxLength: 120, size: 'max' }), (list) => {
    const report = list
      .map(({ file, ...event }) => ({
        ...event,
        cwd: PLACE.root,
        tool_input: { command: PRIVATE, content: PRIVATE, file_path: `/${PRIVATE}/a${file}` },
        ...{ prompt: PRIVATE, tool_response: PRIVATE, last_assistant_message: PRIVATE },
      }))
      .reduce((session, event) => advance(session, event, PLACE), newSession('codex', 'one'));
    expect(sessionReportSchema.safeParse(report).error).toBeUndefined();
    expect(JSON.stringify(report)).not.toMatch(/my-private-words|\/home\/me/);
  });
  await fc.assert(property, { seed: 8, numRuns: 40 });
});

test("installing twice changes nothing, and removing gives back the user's own settings", async () => {
  const script = "/home/o'neil x/hook.sh";
  const wanted = { Stop: handlerFor(script, 'codex', 'Stop') };
  const group = fc.record({ hooks: fc.array(fc.record({ command: fc.string() })) });
  const hooks = fc.dictionary(
    fc.constantFrom('Stop', 'PreCompact'),
    fc.array(group, { minLength: 1 }),
    { minKeys: 1 },
  );
  const property = fc.property(fc.record({ model: fc.string(), hooks }), (own) => {
    const installed = withHandlers(own, script, wanted);
    expect(installed.hooks.Stop).toEqual([...(own.hooks.Stop ?? []), { hooks: [wanted.Stop] }]);
    expect(withHandlers(installed, script, wanted)).toEqual(installed);
    expect(withHandlers(installed, script, {})).toEqual(own);
  });
  await fc.assert(property, { seed: 8 });
});

test.each(['{"hooks": ', '[]', 'null', '{"hooks": {"Stop": "x"}}'])(
  'settings that hold %s are refused, not replaced',
  (text) => {
    const path = join(temporaryFolder({ 'hooks.json': text }), 'hooks.json');
    expect(() => readSettings(path)).toThrow('was left alone');
  },
);

test('a session in a linked worktree names its project, worktree and branch', () => {
  const home = temporaryFolder({ 'shop/src/a.txt': 'a' });
  const env = { PATH: process.env.PATH, HOME: home };
  const git = (line) => execFileSync('git', line.split(' '), { cwd: join(home, 'shop'), env });
  git('init -q -b main');
  git('add .');
  git('-c user.name=a -c user.email=a@example.com commit -qm first');
  git('worktree add -q -b fix/cart ../cart');

  expect(placeOf(join(home, 'shop/src'))).toMatchObject({ project: 'shop', branch: 'main' });
  expect(placeOf(join(home, 'cart/src'))).toMatchObject({
    project: 'shop',
    worktree: 'cart',
    branch: 'fix/cart',
  });
});
