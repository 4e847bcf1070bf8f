import { BENCH, LAMP_POST, ROCKET } from '@/lib/office/art/garden';
import { BLOSSOM_TREE, BUSH, FLOWERS, TREE } from '@/lib/office/art/greenery';
import { noise, type Picture } from '@/lib/office/art/picture';
import { LAWN, PAVING, WALLS } from '@/lib/office/art/surfaces';
import type { Floor } from '@/lib/office/floor/build';
import { cellsOf, TILE, type Point } from '@/lib/office/floor/rooms';
import { bake, fill, frameOf, stand, tile, type Pen } from './bitmaps';

/** The garden's width around the building, in pixels. */
export const MARGIN = 8 * TILE;
/** Beyond the garden, each plot of this size may hold one tree. The garden ends between plots. */
export const PLOT = 64;
export const SHADOW = '#2b213933';

const TREES: Picture[] = [TREE, TREE, BLOSSOM_TREE, TREE, BUSH, TREE].map((rows) => ({ rows }));
const HEDGE: Picture = { rows: BUSH };
const BLOOMS: Picture[] = FLOWERS.map((rows) => ({ rows, bare: true }));
const ORNAMENTS = {
  bench: { rows: BENCH },
  lampPost: { rows: LAMP_POST },
  rocket: { rows: ROCKET },
};
const FACADE_HEIGHT = 27;

export function oval(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  for (let row = 0; row < height; row++) {
    const half = Math.round((width / 2) * Math.sqrt(1 - ((2 * row + 1 - height) / height) ** 2));
    fill(pen, color, x - half, y - (height >> 1) + row, 2 * half, 1);
  }
}

const frontOf = ({ height }: Floor): number => (height - 1) * TILE + 5;

/** The middle of the top of each window in the building's front. */
export function facadeWindows(floor: Floor): Point[] {
  const middle = (floor.width * TILE) / 2;
  return Array.from({ length: Math.floor((middle - 20) / 48) }, (_, index) => 44 + 48 * index)
    .flatMap((away) => [middle - away, middle + away])
    .map((x) => ({ x, y: frontOf(floor) + 7 }));
}

export function lampPosts(floor: Floor): Point[] {
  return [-26, 26].map((away) => ({
    x: (floor.width * TILE) / 2 + away,
    y: frontOf(floor) + FACADE_HEIGHT + 38,
  }));
}

function plant(pen: Pen, picture: Picture, { x, y }: Point): void {
  oval(pen, SHADOW, x + 2, y - 2, Math.min(32, (picture.rows[0]?.length ?? 0) + 4), 8);
  stand(pen, picture, x, y);
}

export function countrysideFor(pen: Pen): CanvasPattern {
  const size = 8 * PLOT;
  const patch = bake(size, size, (land) => {
    tile(land, LAWN, [0, 0, size, size]);
    for (const { x, y } of cellsOf({ x: 0, y: 0, width: 8, height: 8 })) {
      const luck = Math.floor(noise(x, y) * 100);
      const at = { x: x * PLOT + 22 + (luck % 20), y: y * PLOT + 49 + (luck % 12) };
      if (luck < 60) plant(land, frameOf(TREES, luck), at);
      else stand(land, frameOf(BLOOMS, luck), at.x, at.y);
    }
  });
  return pen.createPattern(patch, 'repeat') as CanvasPattern;
}

function paintFacade(pen: Pen, floor: Floor, darkness: number): void {
  const [width, top] = [floor.width * TILE, frontOf(floor)];
  tile(pen, WALLS.brick as Picture, [5, top, width - 10, FACADE_HEIGHT], top);
  fill(pen, SHADOW, 5, top, width - 10, 3);
  const glass = darkness > 0.4 ? '#ffd070' : '#9fd3ee';
  const pane = (x: number, y: number, across: number, down: number): void => {
    fill(pen, '#fbf3e2', x - 1, y - 1, across + 2, down + 2);
    fill(pen, glass, x, y, across, down);
    fill(pen, '#ffffff66', x + 1, y + 1, 2, down - 2);
    fill(pen, SHADOW, x, y, across, 2);
  };
  for (const { x, y } of facadeWindows(floor)) {
    pane(x - 10, y, 10, 11);
    pane(x + 1, y, 10, 11);
    fill(pen, '#c4b39c', x - 12, y + 12, 25, 2);
  }
  pane(width / 2 - 11, top + 8, 10, 18);
  pane(width / 2 + 1, top + 8, 10, 18);
  for (let stripe = 0; stripe < 8; stripe++)
    fill(pen, stripe % 2 ? '#fffaf0' : '#48a89b', width / 2 - 16 + 4 * stripe, top + 2, 4, 7);
  fill(pen, SHADOW, width / 2 - 16, top + 9, 32, 2);
}

/** The lawn, the trees and the building's front. */
export function paintGrounds(pen: Pen, floor: Floor, darkness: number): void {
  const [width, front] = [floor.width * TILE, frontOf(floor)];
  const ground = front + FACADE_HEIGHT;
  tile(pen, LAWN, [-MARGIN, -MARGIN, pen.canvas.width, pen.canvas.height]);
  const reach = MARGIN / TILE - 2;
  const plots = cellsOf({
    x: -reach,
    y: 2 - reach,
    width: floor.width + 2 * reach,
    height: floor.height + 2 * reach,
  })
    .filter(({ x, y }) => x < -1 || x > floor.width || y < 0 || y > floor.height + 1)
    .map(({ x, y }) => ({
      x: x * TILE + Math.floor(noise(y, x) * 12),
      y: y * TILE + Math.floor(noise(x + 7, y) * 8),
      luck: noise(x, y),
      sparse: x % 2 !== 0 || y % 2 !== 0,
    }));
  for (const { x, y, luck } of plots)
    if (luck > 0.8) stand(pen, frameOf(BLOOMS, Math.floor(luck * 100)), x, y);

  tile(pen, PAVING, [0, ground, width, 16], ground);
  tile(pen, PAVING, [width / 2 - 16, ground, 32, 48], ground);
  const rocket = { x: width - 96, y: -14 };
  fill(pen, SHADOW, width - 5, 10, 9, ground - 10);
  fill(pen, SHADOW, 9, ground, width - 5, 4);
  paintFacade(pen, floor, darkness);
  for (let away = 68; away < width / 2 - 12; away += 96)
    for (const x of [width / 2 - away, width / 2 + away]) stand(pen, HEDGE, x, ground + 5);

  for (const { x, y, luck, sparse } of plots) {
    const hidesTheFront = y > front && y < ground + 64 && x > -24 && x < width + 24;
    const crowdsTheRocket = Math.abs(x - rocket.x) < 40 && Math.abs(y - rocket.y) < 48;
    if (!sparse && luck < 0.42 && !hidesTheFront && !crowdsTheRocket)
      plant(pen, frameOf(TREES, Math.floor(luck * 100)), { x, y });
  }
  plant(pen, ORNAMENTS.rocket, rocket);
  for (const post of lampPosts(floor)) {
    plant(pen, ORNAMENTS.lampPost, post);
    plant(pen, ORNAMENTS.bench, { x: 2 * post.x - width / 2, y: post.y - 4 });
  }
}
