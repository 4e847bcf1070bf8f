import { WALL_FACE_HEIGHT } from '@/lib/office/art/surfaces';
import type { Daylight } from '@/lib/office/daylight';
import type { Desk, Piece } from '@/lib/office/floor/arrange';
import type { Floor } from '@/lib/office/floor/build';
import { TILE, type Box } from '@/lib/office/floor/rooms';
import { extentOf } from './backdrop';
import { bake, fill, penOf, type Pen } from './bitmaps';
import { facadeWindows, lampPosts, oval } from './grounds';

/** A pool of light in steps, as a pixel artist would shade it. */
function pool(color: string, width: number, height: number): ImageBitmap {
  return bake(width, height, (pen) => {
    for (const share of [1, 0.86, 0.72, 0.58, 0.44, 0.3])
      oval(pen, color, width / 2, height / 2, width * share, 2 * Math.round((height * share) / 2));
  });
}

/** Light stops at the walls of its room. */
function spread(pen: Pen, bitmap: ImageBitmap, { x, y, width, room }: Desk | Piece): void {
  const walls = extentOf(room);
  const [left, top] = [(x + width / 2) * TILE - bitmap.width / 2, y * TILE + 2 - bitmap.height / 2];
  const [fromX, fromY] = [Math.max(left, walls.x), Math.max(top, walls.y - WALL_FACE_HEIGHT)];
  const across = Math.min(left + bitmap.width, walls.x + walls.width) - fromX;
  const down = Math.min(top + bitmap.height, walls.y + walls.height) - fromY;
  pen.drawImage(bitmap, fromX - left, fromY - top, across, down, fromX, fromY, across, down);
}

export class Lighting {
  private readonly map = penOf(1, 1);
  private readonly pools = {
    warm: pool('#c8902024', 120, 92),
    cool: pool('#30a8b824', 104, 80),
    desk: pool('#e89c3c2a', 88, 72),
    porch: pool('#e8902016', 56, 44),
  };
  private readonly halo = pool('#ffe08a1c', 76, 56);
  private mapped?: { floor: Floor; light: Daylight; key: string };

  /** The light that working desks throw on the floor. */
  glow(pen: Pen, litDesks: Set<Desk>): void {
    for (const desk of litDesks) spread(pen, this.halo, desk);
  }

  /** Tints the view for the hour. Lamps and working desks hold the dark back. */
  shine(pen: Pen, view: Box, floor: Floor, light: Daylight, litDesks: Set<Desk>): void {
    if (light.darkness === 0) return;
    const key = [...Object.values(view), ...Array.from(litDesks, ({ seat }) => seat.cell)].join();
    if (this.mapped?.key !== key || this.mapped.floor !== floor || this.mapped.light !== light)
      this.drawMap(view, floor, light, litDesks);
    this.mapped = { floor, light, key };
    pen.globalCompositeOperation = 'multiply';
    pen.drawImage(this.map.canvas, view.x, view.y);
    pen.globalCompositeOperation = 'source-over';
  }

  private drawMap(view: Box, floor: Floor, light: Daylight, litDesks: Set<Desk>): void {
    const { map, pools } = this;
    Object.assign(map.canvas, { width: view.width, height: view.height });
    map.translate(-view.x, -view.y);
    fill(map, light.outdoors, view.x, view.y, view.width, view.height);
    fill(map, light.indoors, 5, 0, floor.width * TILE - 10, (floor.height + 1) * TILE);
    map.globalCompositeOperation = 'lighter';
    map.globalAlpha = light.darkness;
    for (const piece of floor.pieces)
      if (piece.furniture.glow) spread(map, pools[piece.furniture.glow], piece);
    for (const desk of litDesks) spread(map, pools.desk, desk);
    for (const { x, y } of lampPosts(floor)) {
      fill(map, '#ffffff', x - 2, y - 25, 4, 3);
      map.drawImage(pools.desk, x - 44, y - 44);
    }
    for (const { x, y } of facadeWindows(floor)) {
      fill(map, '#ffffff', x - 10, y, 21, 11);
      map.drawImage(pools.porch, x - 28, y + 8);
    }
  }
}
