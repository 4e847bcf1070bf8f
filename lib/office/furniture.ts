import { MISSION_TABLE } from './art/core';
import * as fittings from './art/fittings';
import * as greenery from './art/greenery';
import * as hangings from './art/hangings';
import { recolor, type Picture } from './art/picture';
import * as seating from './art/seating';
import * as storage from './art/storage';
import { EMBLEM, FLOORS, rug } from './art/surfaces';
import type { Pack } from './schemas';

export interface Furniture {
  name: string;
  /** Its footprint, in tiles. */
  width: number;
  depth: number;
  /** Only what is `standing` is in anyone's way. */
  layer: 'standing' | 'rug' | 'wall';
  frames: Picture[];
  /** What people come to it for. They sit on a `rest` or `meeting` piece, and stand by the others. */
  use?: 'rest' | 'meeting' | 'coffee' | 'cooler';
  /** The light that it gives after dark. */
  glow?: 'warm' | 'cool';
}

function piece(name: string, frames: string[][], more: Partial<Furniture> = {}): Furniture {
  return {
    name,
    width: 1,
    depth: 1,
    layer: 'standing',
    frames: frames.map((rows) => ({ rows })),
    ...more,
  };
}
const hanging = (name: string, rows: string[], width: number): Furniture =>
  piece(name, [rows], { width, layer: 'wall' });
const mat = (name: string, width: number, depth: number, picture: Picture): Furniture =>
  piece(name, [], { width, depth, layer: 'rug', frames: [picture] });

const FURNITURE: Record<string, Furniture> = {
  couch: piece('Couch', [seating.COUCH], { width: 3, use: 'rest' }),
  blue_couch: piece('Blue couch', [recolor(seating.COUCH, 'qrR', 'bBk')], {
    width: 3,
    use: 'rest',
  }),
  armchair: piece('Armchair', [seating.ARMCHAIR], { use: 'rest' }),
  beanbag: piece('Beanbag', [seating.BEANBAG], { use: 'rest' }),
  chair: piece('Meeting chair', [seating.CHAIR], { use: 'meeting' }),
  stool: piece('Stool', [seating.STOOL]),
  coffee_table: piece('Coffee table', [seating.COFFEE_TABLE], { width: 3 }),
  cafe_table: piece('Café table', [seating.CAFE_TABLE]),
  meeting_table: piece('Meeting table', [seating.MEETING_TABLE], {
    width: 5,
    depth: 2,
    glow: 'warm',
  }),
  mission_table: piece('Mission table', MISSION_TABLE, { width: 3, glow: 'cool' }),
  coffee_bar: piece('Coffee machine', fittings.COFFEE_BAR, {
    width: 2,
    use: 'coffee',
    glow: 'warm',
  }),
  water_cooler: piece('Water cooler', fittings.WATER_COOLER, { use: 'cooler' }),
  fridge: piece('Fridge', [fittings.FRIDGE]),
  arcade: piece('Arcade game', fittings.ARCADE, { glow: 'cool' }),
  aquarium: piece('Aquarium', fittings.AQUARIUM, { width: 2, glow: 'cool' }),
  bookshelf: piece('Bookshelf', [fittings.BOOKSHELF], { width: 2 }),
  sideboard: piece('Sideboard', [storage.SIDEBOARD], { width: 2 }),
  boxes: piece('Boxes', [storage.BOXES]),
  bin: piece('Bin', [storage.BIN]),
  planter: piece('Planter', [greenery.PLANTER], { width: 2 }),
  cabinet: piece('Filing cabinet', [fittings.CABINET]),
  printer: piece('Printer', [fittings.PRINTER]),
  server_rack: piece('Server rack', fittings.SERVER_RACK),
  floor_lamp: piece('Floor lamp', [fittings.FLOOR_LAMP], { glow: 'warm' }),
  monstera: piece('Monstera', [greenery.MONSTERA]),
  fern: piece('Fern', [greenery.FERN]),
  snake_plant: piece('Snake plant', [greenery.SNAKE_PLANT]),
  cat: piece(
    'Cat',
    greenery.CAT_BASKET.flatMap((rows) => [rows, rows, rows, rows]),
  ),
  teal_rug: mat('Teal rug', 5, 4, rug(78, 46, '#f3e2bd #6fb0a3 #4f948f #387078')),
  red_rug: mat('Red rug', 3, 2, rug(46, 28, '#f3d9a8 #d98a66 #c26553 #96453f')),
  gold_rug: mat('Gold rug', 7, 5, rug(110, 62, '#f6e7c6 #dcc08a #cfae78 #8f5a48')),
  emblem: mat('Emblem', 7, 4, EMBLEM),
  window: hanging('Window', hangings.WINDOW, 2),
  whiteboard: hanging('Whiteboard', hangings.WHITEBOARD, 2),
  pinboard: hanging('Pinboard', hangings.PINBOARD, 2),
  wall_shelf: hanging('Wall shelf', hangings.WALL_SHELF, 2),
  wall_screen: hanging('Wall screen', hangings.WALL_SCREEN, 3),
  painting: hanging('Painting', hangings.PAINTING, 1),
  poster: hanging('Poster', hangings.ROCKET_POSTER, 1),
};

export interface Catalogue {
  furniture: Map<string, Furniture>;
  floors: Map<string, Picture & { name: string }>;
}

/** The built-in art, and a pack's. With a built-in piece's id, a pack changes only its picture. */
export function catalogueOf(pack: Pack): Catalogue {
  const builtIn = new Map(Object.entries(FURNITURE));
  const furniture = new Map(builtIn);
  const floors = new Map(Object.entries(FLOORS));
  for (const { id, rows, palette, ...more } of pack.furniture)
    furniture.set(id, { ...more, ...builtIn.get(id), frames: [{ rows, palette }] });
  for (const { id, ...floor } of pack.floors) floors.set(id, { ...floor, bare: true });
  return { furniture, floors };
}
