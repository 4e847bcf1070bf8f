import { EMPTY_LAYOUT, fitFloor } from '@/lib/office/floor/build';
import { occupantOf } from '@/lib/office/occupant';

/** Mulberry32: the same seed rolls the same numbers. */
export function seededDice(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Agents a0, a1 and so on, in departments of these sizes. */
export function membersOf(sizes) {
  return sizes
    .flatMap((size, department) => Array(size).fill(`Team ${department}`))
    .map((department, index) => ({ handle: `a${index}`, department }));
}

export const floorFor = (members) => fitFloor(members, EMPTY_LAYOUT);

export function occupant(handle, standing, facts = {}) {
  return occupantOf(
    { handle, name: handle, appearance: {} },
    { standing, current: 'Drafting', lastRunFailed: false, decisions: [], ...facts },
  );
}
