import type { Facing, Pose, Stance } from '@/lib/sprites/poses';
import type { Pastime, Spell } from './behaviour';
import type { Floor } from './floor/build';
import type { Point } from './floor/rooms';
import type { Spot } from './floor/spots';
import type { Occupant } from './occupant';

const TILES_PER_SECOND = { stroll: 2.5, hurry: 6 };

/** An agent on the floor. Its place is in tiles, and fractional while it walks. */
export interface Walker extends Point {
  occupant: Occupant;
  spell: Spell;
  spot: Spot;
  /** The cells still to cross, last one first. */
  path: number[];
  heading: Facing;
}

const POSES: Record<Pastime, Pose> = {
  desk: 'idle',
  coffee: 'coffee',
  chat: 'chat',
  idle: 'idle',
  sleep: 'sleep',
};

export function stanceOf({ path, heading, spot, spell, occupant }: Walker): Stance {
  if (path.length > 0) return { pose: 'walk', facing: heading, posture: 'standing' };
  const typing = spell.pastime === 'desk' && occupant.state === 'working';
  return {
    pose: typing ? 'type' : POSES[spell.pastime],
    facing: spot.facing,
    posture: spot.posture,
  };
}

/** Tells who can carry on as they were, now that the floor has been edited. */
export function undisturbedOn(floor: Floor, before: Floor): (walker: Walker) => boolean {
  const spots = new Set(
    Object.values(floor.spots)
      .flat()
      .map(({ cell, posture }) => posture + cell),
  );
  return ({ spot, path, occupant }) =>
    floor.width === before.width &&
    path.slice(1).every((cell) => floor.open[cell]) &&
    (spot.posture === 'desk'
      ? floor.desks.get(occupant.handle)?.seat.cell === spot.cell
      : spots.has(spot.posture + spot.cell));
}

export function walk(walker: Walker, { width }: Floor, seconds: number): void {
  let reach = seconds * TILES_PER_SECOND[walker.occupant.state === 'working' ? 'hurry' : 'stroll'];
  for (let cell = walker.path.at(-1); cell !== undefined && reach > 0; cell = walker.path.at(-1)) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const [across, down] = [x - walker.x, y - walker.y];
    const gap = Math.abs(across) + Math.abs(down);
    if (gap > 0)
      walker.heading = across ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up';
    if (gap <= reach) walker.path.pop();
    walker.x = gap <= reach ? x : walker.x + Math.sign(across) * reach;
    walker.y = gap <= reach ? y : walker.y + Math.sign(down) * reach;
    reach -= gap;
  }
}
