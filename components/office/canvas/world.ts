import {
  DESK_CHAIR,
  DESK_SIZE,
  DESKS,
  LIT_DESKS,
  SCREEN_AT,
  SCREENS,
} from '@/lib/office/art/desks';
import { noise } from '@/lib/office/art/picture';
import { LAWN } from '@/lib/office/art/surfaces';
import { stanceOf, type Walker } from '@/lib/office/crowd';
import type { Daylight } from '@/lib/office/daylight';
import type { Desk, Piece } from '@/lib/office/floor/arrange';
import type { Floor } from '@/lib/office/floor/build';
import { TILE, type Box, type Point } from '@/lib/office/floor/rooms';
import { bakeBackdrop } from './backdrop';
import { bake, bitmapOf, frameOf, stand, tile, Wardrobe, type Pen } from './bitmaps';
import { MARGIN, oval, SHADOW } from './grounds';
import { Lighting } from './lighting';

/** How far below the top of its tile a character's sprite ends. */
const FEET = { standing: 14, seated: 14, desk: 20 };

/** The middle of the lower edge of a character's sprite, in art pixels. */
export function feetOf(walker: Walker): Point {
  const posture = walker.path.length > 0 ? 'standing' : walker.spot.posture;
  return { x: Math.round((walker.x + 0.5) * TILE), y: Math.round(walker.y * TILE) + FEET[posture] };
}

export function isNear(view: Box, { x, y }: Point): boolean {
  const [left, top] = [x * TILE - view.x, y * TILE - view.y];
  return (
    left > -6 * TILE &&
    left < view.width + 3 * TILE &&
    top > -6 * TILE &&
    top < view.height + 6 * TILE
  );
}

interface Row {
  pieces: Piece[];
  desks: Desk[];
  chairs: Desk[];
  walkers: Walker[];
}

/** Draws the office in pixels of art, row by row from the back. */
export class World {
  readonly wardrobe = new Wardrobe();
  private readonly lighting = new Lighting();
  private readonly footShadow = bake(12, 4, (pen) => oval(pen, SHADOW, 6, 2, 12, 4));
  private baked?: { floor: Floor; light: Daylight; backdrop: ImageBitmap; rows: Row[] };

  constructor(private readonly pen: Pen) {}

  private prepare(floor: Floor, light: Daylight): NonNullable<World['baked']> {
    if (this.baked?.floor === floor && this.baked.light === light) return this.baked;
    this.baked?.backdrop.close();
    const rows = Array.from({ length: floor.height + 1 }, (): Row => ({
      pieces: [],
      desks: [],
      chairs: [],
      walkers: [],
    }));
    for (const piece of floor.pieces)
      if (piece.furniture.layer === 'standing')
        rows[piece.y + piece.height - 1]?.pieces.push(piece);
    for (const desk of floor.desks.values()) {
      rows[desk.y]?.desks.push(desk);
      rows[desk.seat.y]?.chairs.push(desk);
    }
    return (this.baked = { floor, light, rows, backdrop: bakeBackdrop(floor, light) });
  }

  draw(view: Box, floor: Floor, light: Daylight, walkers: Map<string, Walker>, beat: number): void {
    const { pen } = this;
    const { backdrop, rows } = this.prepare(floor, light);
    const seesPastTheGarden =
      Math.min(view.x, view.y) < -MARGIN ||
      view.x + view.width > backdrop.width - MARGIN ||
      view.y + view.height > backdrop.height - MARGIN;
    if (seesPastTheGarden) tile(pen, LAWN, [view.x, view.y, view.width, view.height]);
    pen.drawImage(backdrop, -MARGIN, -MARGIN);

    for (const row of rows) row.walkers.length = 0;
    for (const walker of walkers.values()) {
      // Whoever sits at a desk is drawn after it, so that their hands lie on the keyboard.
      const atDesk = walker.path.length === 0 && walker.spot.posture === 'desk';
      if (isNear(view, walker)) rows[Math.ceil(walker.y) + Number(atDesk)]?.walkers.push(walker);
    }
    const isLit = ({ agent }: Desk): boolean => walkers.get(agent)?.occupant.state === 'working';
    const lit = [...floor.desks.values()].filter((desk) => isLit(desk) && isNear(view, desk));
    this.lighting.glow(pen, lit);
    for (const row of rows) {
      for (const piece of row.pieces) if (isNear(view, piece)) this.drawPiece(piece, beat);
      for (const { seat } of row.chairs)
        if (isNear(view, seat)) stand(pen, DESK_CHAIR, (seat.x + 0.5) * TILE, (seat.y + 1) * TILE);
      for (const desk of row.desks) if (isNear(view, desk)) this.drawDesk(desk, isLit(desk), beat);
      for (const walker of row.walkers.sort((one, other) => one.y - other.y))
        this.drawWalker(walker, beat);
    }
    this.lighting.shine(pen, view, floor, light, lit);
  }

  private drawPiece({ furniture, x, y, width, height }: Piece, beat: number): void {
    stand(
      this.pen,
      frameOf(furniture.frames, beat),
      (x + width / 2) * TILE,
      (y + height) * TILE - 1,
    );
  }

  private drawDesk({ x, y }: Desk, working: boolean, beat: number): void {
    const style = Math.floor(noise(x, y) * 100);
    const [left, top] = [x * TILE + 2, (y + 1) * TILE - 1 - DESK_SIZE.height];
    this.pen.drawImage(bitmapOf(frameOf(working ? LIT_DESKS : DESKS, style)), left - 1, top - 1);
    if (working)
      this.pen.drawImage(
        bitmapOf(frameOf(SCREENS, beat + style)),
        left + SCREEN_AT.x,
        top + SCREEN_AT.y,
      );
  }

  private drawWalker(walker: Walker, beat: number): void {
    const stance = stanceOf(walker);
    const { x, y } = feetOf(walker);
    if (stance.posture === 'standing') this.pen.drawImage(this.footShadow, x - 6, y - 3);
    // Neighbours are out of step, unless nothing moves at all.
    const phase = beat && beat + (stance.pose === 'walk' ? 0 : walker.spot.cell * 7);
    this.pen.drawImage(
      this.wardrobe.frame(walker.occupant.appearance, stance, phase),
      x - 8,
      y - 24,
    );
  }
}
