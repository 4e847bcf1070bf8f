import type { Daylight } from '@/lib/office/daylight';
import type { Desk, Floor } from '@/lib/office/floor/build';
import { TILE, type Box } from '@/lib/office/floor/rooms';
import { bake, fill, penOf, type Pen } from './bitmaps';
import { oval } from './grounds';

/** A pool of light in steps, as a pixel artist would shade it. */
function pool(color: string, width: number, height: number): ImageBitmap {
  return bake(width, height, (pen) => {
    for (const share of [1, 0.86, 0.72, 0.58, 0.44, 0.3])
      oval(pen, color, width / 2, height / 2, width * share, 2 * Math.round((height * share) / 2));
  });
}

export class Lighting {
  private readonly map = penOf(1, 1);
  private readonly pools = { warm: pool('#c8902024', 120, 92), cool: pool('#30a8b824', 104, 80), desk: pool('#d8b03c2a', 88, 72) };
  private readonly halo = pool('#ffd98010', 68, 48);

  /** Tints the view for the hour. Lamps and working desks hold the dark back. */
  shine(pen: Pen, view: Box, floor: Floor, light: Daylight, litDesks: Desk[]): void {
    const spread = (on: Pen, bitmap: ImageBitmap, { x, y, width }: Box): void =>
      on.drawImage(bitmap, (x + width / 2) * TILE - bitmap.width / 2, y * TILE + 2 - bitmap.height / 2);

    if (light.darkness > 0) {
      const { map } = this;
      if (map.canvas.width !== view.width || map.canvas.height !== view.height)
        Object.assign(map.canvas, { width: view.width, height: view.height });
      map.save();
      map.translate(-view.x, -view.y);
      fill(map, light.outdoors, view.x, view.y, view.width, view.height);
      fill(map, light.indoors, 5, 0, floor.width * TILE - 10, (floor.height + 1) * TILE);
      map.globalCompositeOperation = 'lighter';
      map.globalAlpha = light.darkness;
      for (const piece of floor.pieces) if (piece.furniture.glow) spread(map, this.pools[piece.furniture.glow], piece);
      for (const desk of litDesks) spread(map, this.pools.desk, desk);
      map.restore();
      pen.globalCompositeOperation = 'multiply';
      pen.drawImage(map.canvas, view.x, view.y);
    }
    pen.globalCompositeOperation = 'screen';
    for (const desk of litDesks) spread(pen, this.halo, desk);
    pen.globalCompositeOperation = 'source-over';
  }
}
