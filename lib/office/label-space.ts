import type { Box } from './floor/rooms';

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** Hands out room on the screen, first come first served, so that labels never overlap. */
export class LabelSpace {
  readonly taken: Box[] = [];

  /** The first of these places that is free, if any. */
  claim(...places: Box[]): Box | undefined {
    const free = places.find((place) => !this.taken.some((other) => overlaps(place, other)));
    if (free) this.taken.push(free);
    return free;
  }
}
