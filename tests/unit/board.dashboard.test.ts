import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createBoardStore } from '@/lib/board/board-store';
import { dateIn, filtersOf } from '@/lib/board/filters';
import { readBoard } from '@/lib/board/read-board';
import { byStatus, COLUMNS } from '@/lib/board/statuses';
import { mentionAt, suggestionsFor, withMention } from '@/lib/threads/completion';

const TASKS = 50;

/** Answers the board's two reads from a list, as it is when the answer is let through. */
function reader(tasks, delay = () => Promise.resolve()) {
  return async (route, { status, ids, cursor, limit }) => {
    await delay();
    const inColumn = (name) => tasks.filter((task) => task.status === name);
    if (route === 'GET /api/task-counts') return byStatus((name) => inColumn(name).length);
    const all = status ? inColumn(status) : tasks.filter(({ id }) => ids.includes(id));
    const rest = all
      .filter(({ position }) => !cursor || position > Number(cursor))
      .sort((a, b) => a.position - b.position);
    const page = structuredClone(rest.slice(0, limit));
    return {
      tasks: page,
      total: all.length,
      next_cursor: rest.length > limit ? String(page.at(-1).position) : null,
    };
  };
}

test('however moves, paging and answers interleave, each column ends as the top of the true one', async () => {
  const status = fc.constantFrom('inbox', 'done');
  const step = fc.record({
    task: fc.nat(TASKS - 1),
    status,
    place: fc.nat(TASKS),
    also: fc.constantFrom('page', 'reload', 'answer', 'answer'),
  });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(step, { maxLength: 12 }), async (network, steps) => {
      const tasks = Array.from({ length: TASKS }, (_, number) => ({
        id: `t${number}`,
        number,
        position: number,
        status: number % 2 ? 'inbox' : 'done',
      }));
      const columns = await readBoard(reader(tasks), {});
      const store = createBoardStore(
        { columns, filters: {}, error: null },
        reader(tasks, () => network.schedule(Promise.resolve())),
      );
      for (const [index, { task, status, place, also }] of steps.entries()) {
        Object.assign(tasks[task], { status, position: place + (index + 1) / 100 });
        store.refresh([`t${task}`]);
        if (also === 'page') store.loadMore(status);
        if (also === 'reload') store.refresh();
        if (also === 'answer' && network.count() > 0) await network.waitNext(1);
      }
      await network.waitIdle();

      for (const name of COLUMNS) {
        const truth = tasks
          .filter((task) => task.status === name)
          .sort((a, b) => a.position - b.position);
        const { cards, total, rest } = store.get().columns[name];
        expect(total).toBe(truth.length);
        expect(cards).toEqual(rest ? truth.slice(0, cards.length) : truth);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('after a failed read the board says so, and the next change repairs all of it', async () => {
  const tasks = [0, 1].map((number) => ({
    id: `t${number}`,
    number,
    position: number,
    status: 'inbox',
  }));
  const delay = vi.fn().mockRejectedValueOnce(new Error('Offline'));
  const store = createBoardStore(
    { columns: await readBoard(reader(tasks), {}), filters: {}, error: null },
    reader(tasks, delay),
  );
  tasks[0].status = 'done';
  store.refresh(['t0']);
  await expect.poll(() => store.get().error?.message).toBe('Offline');
  store.refresh(['t1']);
  await expect.poll(() => store.get().error).toBeNull();
  expect(store.get().columns.done.cards).toEqual([tasks[0]]);
});

test('due filters count days in the zone of the squad', () => {
  const today = dateIn('Pacific/Auckland', Date.parse('2027-03-31T12:00:00Z'));
  expect(filtersOf(new URLSearchParams('due=overdue&priority=+HIGH&q=+'), today)).toEqual({
    due_before: '2027-04-01',
    priority: 'high',
  });
  expect(filtersOf(new URLSearchParams('due=week'), today)).toEqual({ due_before: '2027-04-09' });
});

test.each([
  ['hi @zoe', ['z']],
  ['@Big T', ['tony']],
  ['(@ton', ['tony']],
  ['@ann', ['ann', 'anna']],
  ['お願い@ann', ['ann', 'anna']],
  ['@ann ', []],
  ['me@ann', []],
  ['`@ann', []],
])('typing "%s" suggests %j', (text, handles) => {
  const everyone = Object.entries({ anna: 'Anna', ann: 'Ann', z: 'Zoë', tony: 'Big Tony' }).map(
    ([handle, name]) => ({ handle, name }),
  );
  const typed = mentionAt(text, text.length);
  expect(typed ? suggestionsFor(typed.query, everyone).map(({ handle }) => handle) : []).toEqual(
    handles,
  );
});

test('completing a mention in mid-sentence keeps the words around it', () => {
  const text = 'Ask @Big T about it';
  expect(withMention(text, mentionAt(text, 10), 'tony')).toEqual({
    text: 'Ask @tony about it',
    caret: 10,
  });
});
