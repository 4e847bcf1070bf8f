import type { Picture } from '@/lib/office/art/picture';
import type { Point } from '@/lib/office/floor/rooms';
import type { Occupant } from '@/lib/office/occupant';
import type { Appearance } from '@/lib/sprites/appearance';
import { CLOTH_RAMPS, paletteOf } from '@/lib/sprites/palette';
import { fill, stand, type Pen } from './bitmaps';

const ROWS = ['.hhhh.', 'hhhhhH', 'sossos', 'sossos', '.sssS.', 'lcccCC', 'scccCs', '.p..P.'];

/** From the parent's feet, clear of its desk. Any more than these are named in its panel. */
const PLACES: Point[] = [
  { x: -29, y: 4 },
  { x: 29, y: 4 },
  { x: -29, y: 15 },
  { x: 29, y: 15 },
  { x: -29, y: -7 },
  { x: 29, y: -7 },
];

const figures = new WeakMap<Appearance, Picture>();

function figureOf(appearance: Appearance): Picture {
  const figure = figures.get(appearance) ?? { rows: ROWS, palette: paletteOf(appearance) };
  figures.set(appearance, figure);
  return figure;
}

/** Small figures in the agent's colours, each on a line of dots that runs out from it. */
export function drawSubagents(
  pen: Pen,
  { subagents = [], appearance }: Occupant,
  feet: Point,
  beat: number,
): void {
  PLACES.slice(0, subagents.length).forEach(({ x, y }, index) => {
    const length = Math.hypot(x, y);
    for (let along = beat % 3; along < length; along += 3) {
      const [across, down] = [Math.round((x * along) / length), Math.round((y * along) / length)];
      fill(pen, CLOTH_RAMPS[appearance.color][2], feet.x + across, feet.y + down - 3, 2, 1);
    }
    const hop = beat > 0 && (beat + index) % 4 === 0 ? 1 : 0;
    stand(pen, figureOf(appearance), feet.x + x, feet.y + y - hop);
  });
}
