import { INK, noise, type Picture } from '@/lib/office/art/picture';
import { WALL_FACE_HEIGHT, WALLS } from '@/lib/office/art/surfaces';
import type { Daylight } from '@/lib/office/daylight';
import type { Piece } from '@/lib/office/floor/arrange';
import type { Floor } from '@/lib/office/floor/build';
import { contains, TILE, WALL_ROWS, type Box, type Room } from '@/lib/office/floor/rooms';
import { bake, bitmapOf, fill, frameOf, stand, tile, type Pen } from './bitmaps';
import { MARGIN, oval, paintGrounds, PLOT, SHADOW } from './grounds';

const WALL_HEIGHT = WALL_ROWS * TILE;
const CAP = WALL_HEIGHT - WALL_FACE_HEIGHT;
const CAP_COLOR = '#5b4559';
const CAP_LIGHT = '#7d6273';
const SOFT_SHADOW = '#2b21391a';

/** A room's floor in pixels. It runs under the walls, which stand in the middle of their tiles. */
export function extentOf({ x, y, width, height }: Room): Box {
  return { x: x * TILE - 8, y: y * TILE, width: width * TILE + 16, height: height * TILE };
}

function flooringOf(floor: Floor, room: Room): Picture {
  return floor.catalogue.floors.get(floor.decor.get(room)?.floor ?? '') as Picture;
}

function paintRoom(pen: Pen, floor: Floor, room: Room): void {
  const { x, y, width, height } = extentOf(room);
  const decor = floor.decor.get(room);
  tile(pen, flooringOf(floor, room), [x, y, width, height]);
  const face = y - WALL_FACE_HEIGHT;
  tile(pen, WALLS[decor?.wall ?? ''] as Picture, [x, face, width, WALL_FACE_HEIGHT], face);
  fill(pen, SHADOW, x, face, width, 1);
  fill(pen, SOFT_SHADOW, x, face, width, 3);
}

function paintCap(pen: Pen, x: number, y: number, width: number): void {
  fill(pen, INK, x, y, width, CAP);
  fill(pen, CAP_COLOR, x, y + 1, width, CAP - 2);
  fill(pen, CAP_LIGHT, x, y + 1, width, 1);
}

function paintSideWall(pen: Pen, x: number, top: number, bottom: number): void {
  fill(pen, SOFT_SHADOW, x + 3, top + CAP, 4, bottom - top - CAP);
  fill(pen, SOFT_SHADOW, x + 3, top + CAP, 2, bottom - top - CAP);
  fill(pen, INK, x - 3, top, 6, bottom - top);
  fill(pen, CAP_COLOR, x - 2, top + 1, 4, bottom - top - 1);
  fill(pen, CAP_LIGHT, x - 2, top + 1, 1, bottom - top - 1);
}

function paintWalls(pen: Pen, floor: Floor, room: Room): void {
  const { x, y, width, height } = extentOf(room);
  fill(pen, SOFT_SHADOW, x, y, width, 5);
  fill(pen, SHADOW, x, y, width, 2);
  paintCap(pen, x, y - WALL_HEIGHT, width);
  if (room.x + room.width + 1 === floor.width)
    paintSideWall(pen, x + width, y - WALL_HEIGHT, y + height + CAP);
  if (room.x === 1) return paintSideWall(pen, x, y - WALL_HEIGHT, y + height + CAP);

  const [lintel, sill] = [y + 2 * TILE, y + 4 * TILE];
  fill(pen, '#a5704a', x - 3, lintel, 6, sill - lintel);
  fill(pen, '#c99361', x - 2, lintel, 4, sill - lintel);
  fill(pen, SHADOW, x - 3, lintel, 6, 3);
  paintSideWall(pen, x, y - WALL_HEIGHT, lintel);
  fill(pen, INK, x - 2, lintel - 20, 4, 20);
  fill(pen, '#b57c4b', x - 2, lintel - 19, 4, 18);
  fill(pen, '#dba468', x - 2, lintel - 19, 1, 18);
  paintSideWall(pen, x, sill - 2, y + height + 1);
}

function paintDoorway(pen: Pen, floor: Floor, door: Box): void {
  const [x, y, width] = [door.x * TILE, door.y * TILE, door.width * TILE];
  const room = floor.rooms.find((candidate) =>
    contains(candidate, { x: door.x, y: door.y + WALL_ROWS }),
  ) as Room;
  tile(pen, flooringOf(floor, room), [x, y, width, WALL_HEIGHT + 5]);
  fill(pen, '#855238', x, y, width, 4);
  fill(pen, '#c99361', x, y, width, 3);
  fill(pen, SHADOW, x, y, 6, WALL_HEIGHT + 2);
  fill(pen, SOFT_SHADOW, x, y, 9, WALL_HEIGHT + 4);
  for (const post of [x - 2, x + width - 2]) {
    fill(pen, INK, post, y, 4, WALL_HEIGHT + 1);
    fill(pen, CAP_COLOR, post + 1, y + 1, 2, CAP - 2);
    fill(pen, '#b57c4b', post + 1, y + CAP, 2, WALL_FACE_HEIGHT);
    fill(pen, '#dba468', post + 1, y + CAP, 1, WALL_FACE_HEIGHT);
  }
}

function paintView(pen: Pen, x: number, y: number, { zenith, horizon, darkness }: Daylight): void {
  fill(pen, zenith, x, y, 24, 14);
  for (const row of [4, 6, 8, 10]) {
    pen.globalAlpha = 0.35;
    fill(pen, horizon, x, y + row, 24, 14 - row);
  }
  pen.globalAlpha = 1;
  const drift = Math.floor(noise(x, y) * 14);
  if (darkness > 0.6) {
    for (let star = 0; star < 6; star++)
      fill(
        pen,
        '#fff6d0',
        x + Math.floor(noise(x, star) * 24),
        y + Math.floor(noise(star, x) * 8),
        1,
        1,
      );
  } else {
    fill(pen, '#ffffffcc', x + drift, y + 4, 9, 2);
    fill(pen, '#ffffffcc', x + drift + 2, y + 3, 4, 1);
  }
  for (let column = 0; column < 24; column++) {
    const hill = Math.round(3 + 1.6 * Math.sin((x + column) / 4));
    fill(pen, darkness > 0.6 ? '#23305a' : '#6fb279', x + column, y + 14 - hill, 1, hill);
  }
}

function paintSunbeam(pen: Pen, x: number, y: number, { darkness }: Daylight): void {
  for (let row = 0; row < 26; row++) {
    pen.globalAlpha = (1 - darkness) * (row < 18 ? 0.24 : 0.13);
    if (row !== 12)
      for (const pane of [0, 12]) fill(pen, '#fff0b8', x + pane + (row >> 1), y + 3 + row, 10, 1);
  }
  pen.globalAlpha = 1;
}

function paintPiece(pen: Pen, piece: Piece, light: Daylight): void {
  const picture = frameOf(piece.furniture.frames, 0);
  const { width, height } = bitmapOf(picture);
  const [x, bottom] = [(piece.x + piece.width / 2) * TILE, (piece.y + piece.height) * TILE];
  if (piece.furniture.layer === 'rug')
    return stand(pen, picture, x, bottom - (piece.height * TILE - height) / 2);
  if (piece.furniture.layer === 'standing') {
    if (width < 22 || piece.kind === 'mission_table')
      return oval(
        pen,
        SHADOW,
        x + 1,
        bottom - 3,
        Math.min(width, piece.width * TILE) + 2,
        width < 22 ? 6 : 12,
      );
    return fill(pen, SHADOW, x - (width >> 1) + 1, bottom - 9, width + 1, 10);
  }
  const top = bottom - 16 - (height >> 1);
  if (piece.kind === 'window') {
    paintView(pen, x - 12, top + 2, light);
    paintSunbeam(pen, x - 11, bottom, light);
  }
  stand(pen, picture, x, top + height);
}

/** Everything that never moves and that nobody can walk behind. It includes the garden's margin. */
export function bakeBackdrop(floor: Floor, light: Daylight): ImageBitmap {
  const withGarden = (tiles: number): number =>
    Math.ceil((tiles * TILE) / PLOT) * PLOT + 2 * MARGIN;
  return bake(withGarden(floor.width), withGarden(floor.height), (pen) => {
    pen.translate(MARGIN, MARGIN);
    paintGrounds(pen, floor, light.darkness);
    for (const room of floor.rooms) paintRoom(pen, floor, room);
    for (const { x, y, floor: style } of floor.tiles)
      tile(pen, floor.catalogue.floors.get(style) as Picture, [x * TILE, y * TILE, TILE, TILE]);
    for (const layer of ['rug', 'wall', 'standing'])
      for (const piece of floor.pieces)
        if (piece.furniture.layer === layer) paintPiece(pen, piece, light);
    for (const { x, y } of floor.desks.values()) {
      fill(pen, SHADOW, x * TILE + 2, y * TILE + 4, 47, 13);
      fill(pen, SOFT_SHADOW, x * TILE + 3, y * TILE + 17, 45, 1);
    }
    for (const room of floor.rooms) paintWalls(pen, floor, room);
    for (const door of floor.doors) if (door.width > 1) paintDoorway(pen, floor, door);
    paintCap(pen, 6, (floor.height - 1) * TILE, floor.width * TILE - 12);
  });
}
