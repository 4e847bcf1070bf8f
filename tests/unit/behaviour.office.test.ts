import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Crowd } from '@/lib/office/crowd';
import { catchUp } from '@/lib/office/cues';
import { daylightAt, hourIn } from '@/lib/office/daylight';
import { cellsOf, contains } from '@/lib/office/floor/rooms';
import { outOfTouch } from '@/lib/office/occupant';
import { stanceOf } from '@/lib/office/walker';
import { floorFor, membersOf, occupant, seededDice } from '../support/office.ts';

const PLAY = { strict: false, still: false };
const STANDINGS = ['working', 'idle', 'waiting', 'stale', 'paused', 'offline', 'held'];

function crowdOf(sizes, standingOf, manner = PLAY, seed = 1) {
  const members = membersOf(sizes);
  const floor = floorFor(members);
  const crowd = new Crowd(floor, manner, seededDice(seed));
  const tell = (standing, newManner = manner) =>
    crowd.update(
      floor,
      newManner,
      members.map(({ handle }, index) => occupant(handle, standing(index))),
    );
  tell(standingOf);
  return { crowd, floor, tell, walkers: [...crowd.walkers.values()] };
}

test.each([
  ['working', { desk: 0.85, coffee: 0.15 }],
  ['idle', { desk: 0.6, coffee: 0.15, chat: 0.1, idle: 0.15 }],
  ['stale', { sleep: 5 / 9, idle: 3 / 9, coffee: 1 / 9 }],
  ['paused', { sleep: 5 / 9, idle: 3 / 9, coffee: 1 / 9 }],
])(
  'agents who are %s choose what to do by the weights, for the stated times',
  (standing, weights) => {
    const { crowd, walkers } = crowdOf([6, 6], () => standing);
    const spells = [];
    while (spells.length < 8000) {
      const before = walkers.map(({ spell }) => spell);
      crowd.advance(2);
      spells.push(
        ...walkers.flatMap(({ spell }, index) => (spell === before[index] ? [] : { ...spell })),
      );
    }
    const byPastime = Object.groupBy(spells, ({ pastime }) => pastime);
    expect(Object.keys(byPastime).sort()).toEqual(Object.keys(weights).sort());
    for (const [pastime, weight] of Object.entries(weights))
      expect(Math.abs(byPastime[pastime].length / spells.length - weight)).toBeLessThan(0.015);
    for (const [pastime, range] of Object.entries({
      desk: [15, 45],
      coffee: [5, 10],
      sleep: [20, 60],
    })) {
      const seconds = byPastime[pastime]?.map((spell) => spell.seconds);
      if (seconds)
        expect([Math.floor(Math.min(...seconds)), Math.ceil(Math.max(...seconds))]).toEqual(range);
    }
  },
);

test('nobody walks through furniture or walls, and only those who work type', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 14 }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(sizes, fc.integer(), (departments, seed) => {
      const dice = seededDice(seed);
      const any = () => STANDINGS[Math.floor(dice() * STANDINGS.length)];
      const { crowd, floor, tell, walkers } = crowdOf(departments, any, PLAY, seed);
      const solid = [
        ...floor.desks.values(),
        ...floor.pieces.filter(({ furniture }) => furniture.layer === 'standing'),
      ];
      const free = new Set(
        [...floor.rooms, ...floor.doors]
          .flatMap(cellsOf)
          .filter((cell) => !solid.some((box) => contains(box, cell)))
          .map(({ x, y }) => `${x},${y}`),
      );
      for (const { seat } of floor.desks.values()) free.delete(`${seat.x},${seat.y}`);
      const seatsHeld = new Map(walkers.map((walker) => [walker, new Set()]));
      const faults = [];
      for (let step = 0; step < 600; step++) {
        for (const walker of walkers)
          if (walker.spot.posture !== 'standing')
            seatsHeld.get(walker).add(`${walker.spot.x},${walker.spot.y}`);
        const before = walkers.map(({ x, y }) => ({ x, y }));
        if (step % 100 === 50) tell(any, { ...PLAY, strict: dice() < 0.3 });
        else crowd.advance(0.1);
        walkers.forEach((walker, index) => {
          const { x, y } = walker;
          for (const cell of [
            `${Math.floor(x)},${Math.floor(y)}`,
            `${Math.ceil(x)},${Math.ceil(y)}`,
          ])
            if (!free.has(cell) && !seatsHeld.get(walker).has(cell)) faults.push(`in ${cell}`);
          if (x % 1 && y % 1) faults.push('cuts a corner');
          if (Math.abs(x - before[index].x) + Math.abs(y - before[index].y) > 0.61)
            faults.push('jumps');
          if (stanceOf(walker).pose === 'type' && walker.occupant.state !== 'working')
            faults.push('looks busy');
        });
      }
      expect(faults).toEqual([]);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('a real change interrupts at once', () => {
  const { crowd, floor, tell, walkers } = crowdOf([8], () => 'stale');
  tell(() => 'working');
  for (const {
    spot,
    occupant: { handle },
  } of walkers)
    expect(spot).toBe(floor.desks.get(handle).seat);
  crowd.advance(14);
  expect(walkers.map((walker) => stanceOf(walker).pose)).toEqual(Array(8).fill('type'));
  tell(() => 'stale');
  expect(walkers.map((walker) => stanceOf(walker).pose)).not.toContain('type');
});

test.each([[[3]], [[40, 40]], [Array(10).fill(50)]])(
  'in strict mode, departments of %j work at their desks or have a place each in the lounge',
  (sizes) => {
    const { crowd, floor, walkers } = crowdOf(
      sizes,
      (index) => (index ? STANDINGS[1 + (index % 6)] : 'working'),
      { strict: true, still: false },
    );
    for (let minute = 0; minute < 5; minute++) crowd.advance(60);
    const [worker, ...others] = walkers;
    const lounge = floor.rooms.find(({ id }) => id === 'lounge');
    expect(stanceOf(worker).pose).toBe('type');
    expect(others.filter((walker) => !contains(lounge, walker))).toEqual([]);
    expect(new Set(others.map(({ spot }) => spot.cell)).size).toBe(others.length);
  },
);

test('an edit elsewhere leaves everyone where they were', () => {
  const { crowd, walkers } = crowdOf([4, 4], () => 'idle');
  crowd.update(
    floorFor(membersOf([4, 4])),
    PLAY,
    walkers.map((walker) => walker.occupant),
  );
  expect([...crowd.walkers.values()].filter((walker) => !walkers.includes(walker))).toEqual([]);
});

test('with reduced motion, agents are simply where they should be', () => {
  const { crowd, tell, walkers } = crowdOf([5], () => 'stale', { strict: false, still: true });
  tell(() => 'working');
  expect(crowd.advance(600)).toBe(false);
  expect(walkers.map((walker) => stanceOf(walker).pose)).toEqual(Array(5).fill('type'));
});

test('those called to a meeting sit at its table until they are let go', () => {
  const { crowd, floor, walkers } = crowdOf([3], () => 'idle');
  crowd.update(
    floor,
    PLAY,
    walkers.map((walker) => ({ ...walker.occupant, gathering: 'meeting' })),
  );
  for (let minute = 0; minute < 5; minute++) crowd.advance(60);
  for (const walker of walkers)
    expect(floor.spots.meeting).toContainEqual(
      expect.objectContaining({ x: walker.x, y: walker.y }),
    );
});

test('each way of being stuck has its own mark, and only fresh work has a caption', () => {
  const seen = (standing, facts) => {
    const { mark, caption } = occupant('a', standing, facts);
    return [mark, caption];
  };
  expect(seen('working', { lastRunFailed: true })).toEqual([null, 'Drafting']);
  expect(seen('waiting')).toEqual(['waiting', null]);
  expect(seen('idle', { decisions: ['review'] })).toEqual(['approval', null]);
  expect(seen('idle', { lastRunFailed: true })).toEqual(['failed', null]);
  expect(seen('stale', { lastRunFailed: true })).toEqual(['stale', null]);
  expect(outOfTouch(occupant('a', 'working'))).toMatchObject({ state: 'away', caption: null });
});

test('what was missed is acted out once: tickets from the queue, hand-offs and comments', () => {
  const occupants = [occupant('ann', 'idle'), occupant('bo', 'idle')];
  const old = { seq: 1, verb: 'task.created', actor: 'dana', subject: 'ann', details: {} };
  const first = catchUp({}, { occupants, activity: [old], handOffs: [] });
  expect(first.cues).toEqual([]);
  const later = {
    occupants,
    activity: [
      { seq: 4, verb: 'comment.posted', actor: 'bo', details: { excerpt: '**On it**' } },
      { seq: 3, verb: 'task.assigned', actor: 'dana', subject: 'bo', details: { from: 'ann' } },
      { ...old, seq: 2 },
      old,
    ],
    handOffs: [{ from: 'ann', to: 'bo', at: '2027-01-02T10:00:00Z' }],
  };
  const second = catchUp(first.played, later);
  expect(second.cues).toEqual([
    { kind: 'ticket', from: null, to: 'ann' },
    { kind: 'speech', speaker: 'bo', text: 'On it' },
    { kind: 'ticket', from: 'ann', to: 'bo' },
  ]);
  expect(catchUp(second.played, later).cues).toEqual([]);
});

test("the windows follow the squad's own time of day", () => {
  const noonInLondon = Date.parse('2027-01-02T12:20:00Z');
  expect(hourIn('Europe/London', noonInLondon)).toBe(12.25);
  expect(daylightAt(hourIn('Europe/London', noonInLondon)).darkness).toBe(0);
  expect(daylightAt(hourIn('Pacific/Fiji', noonInLondon)).darkness).toBe(1);
});
