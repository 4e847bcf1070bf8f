import { WALLS } from '../art/surfaces';
import { catalogueOf, type Catalogue, type Furniture } from '../furniture';
import type { Layout } from '../schemas';
import { decorOf, deskPlaces, wishesOf } from './furnish';
import { cellAt, reachableFrom, type Grid } from './paths';
import {
  cellsOf,
  contains,
  planRooms,
  type Box,
  type Member,
  type Plan,
  type Point,
  type Room,
} from './rooms';
import { findSpots, spotAt, type Spot, type Spots } from './spots';

export type Edit = Layout['desks' | 'placed' | 'tiles'][number] | Layout['rooms'][number];

export interface Piece extends Box {
  kind: string;
  furniture: Furniture;
  room: Room;
  /** Absent when the office placed it by itself. */
  edit?: Edit;
}

export interface Desk extends Box {
  agent: string;
  room: Room;
  seat: Spot;
  edit?: Edit;
}

export interface Floor extends Plan, Grid {
  layout: Layout;
  catalogue: Catalogue;
  decor: Map<Room, { floor: string; wall: string }>;
  tiles: (Point & { floor: string })[];
  pieces: Piece[];
  desks: Map<string, Desk>;
  spots: Spots;
  /** Where tickets set out from. */
  queue: Point;
}

export class LayoutProblem extends Error {
  constructor(
    message: string,
    readonly edit: Edit | undefined,
  ) {
    super(message);
  }
}

function refuse(message: string, edit: Edit | undefined): never {
  throw new LayoutProblem(message, edit);
}

/** Keeps track of what covers each cell, in each layer. */
function createSpace(plan: Plan) {
  const taken = {
    standing: new Map<number, Piece | Desk>(),
    rug: new Map<number, Piece | Desk>(),
    wall: new Map<number, Piece | Desk>(),
  };
  const doorways = new Set(plan.doors.flatMap(cellsOf).map((cell) => cellAt(plan, cell)));
  const approaches = new Set(
    [...doorways].flatMap((cell) => [cell - 1, cell + 1, cell - plan.width, cell + plan.width]),
  );

  /** Takes the cells, or says what is in the way. */
  return function take(
    thing: Piece | Desk,
    layer: Furniture['layer'],
    points: Point[],
  ): { reason: string; other?: Piece | Desk } | null {
    const bounds =
      layer === 'wall' ? { ...thing.room, y: thing.room.y - 1, height: 1 } : thing.room;
    if (!points.every((point) => contains(bounds, point)))
      return {
        reason: layer === 'wall' ? 'must hang on a back wall' : 'must stand inside one room',
      };
    const cells = points.map((point) => cellAt(plan, point));
    if (
      layer !== 'rug' &&
      cells.some((cell) => (layer === 'wall' ? doorways : approaches).has(cell))
    )
      return { reason: 'would block a door' };
    const other = cells.map((cell) => taken[layer].get(cell)).find(Boolean);
    if (other) return { reason: 'would overlap something else', other };
    for (const cell of cells) taken[layer].set(cell, thing);
    return null;
  };
}

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** The floor for these agents, with people's edits. Throws a LayoutProblem for an edit that cannot stand. */
export function buildFloor(members: Member[], layout: Layout): Floor {
  const plan = planRooms(members);
  const catalogue = catalogueOf(layout.pack);
  const take = createSpace(plan);
  const roomsById = new Map(plan.rooms.map((room) => [room.id, room]));
  const roomOf = (edit: Edit): Room =>
    roomsById.get(edit.room) ?? refuse(`There is no room "${edit.room}".`, edit);

  const desks = new Map<string, Desk>();
  const putDesk = (agent: string, room: Room, at: Point, edit?: Edit): void => {
    const [x, y] = [room.x + at.x, room.y + at.y];
    const seat = spotAt(plan, { x: x + 1, y: y - 1 }, { posture: 'desk' });
    desks.set(agent, { agent, room, edit, seat, x, y, width: 3, height: 1 });
  };
  for (const room of plan.rooms) {
    const places = deskPlaces(room);
    room.members.forEach((agent, index) => putDesk(agent, room, places[index] as Point));
  }
  for (const edit of layout.desks) {
    if (!desks.has(edit.agent)) refuse(`There is no agent @${edit.agent}.`, edit);
    putDesk(edit.agent, roomOf(edit), edit, edit);
  }
  for (const desk of desks.values()) {
    const clash = take(desk, 'standing', [...cellsOf(desk), desk.seat]);
    if (clash) refuse(`The desk ${clash.reason}.`, desk.edit ?? clash.other?.edit);
  }

  const pieces: Piece[] = [];
  const putPiece = (kind: string, room: Room, at: Point, edit?: Edit): void => {
    const furniture =
      catalogue.furniture.get(kind) ?? refuse(`There is no furniture "${kind}".`, edit);
    const height = furniture.layer === 'wall' ? 1 : furniture.depth;
    const piece = {
      kind,
      furniture,
      room,
      edit,
      x: room.x + at.x,
      y: room.y + at.y,
      width: furniture.width,
      height,
    };
    const clash = take(piece, furniture.layer, cellsOf(piece));
    if (!clash) pieces.push(piece);
    else if (edit) refuse(`${furniture.name} ${clash.reason}.`, edit);
  };
  for (const edit of layout.placed) putPiece(edit.kind, roomOf(edit), edit, edit);
  for (const room of plan.rooms)
    for (const [kind, x, y] of wishesOf(room)) putPiece(kind, room, { x, y });
  // Removed pieces are left out last, so that no other takes their place.
  const removed = new Set(layout.removed.map(({ room, kind, x, y }) => [room, kind, x, y].join()));
  const kept = pieces.filter(
    ({ edit, room, kind, x, y }) =>
      edit || !removed.has([room.id, kind, x - room.x, y - room.y].join()),
  );

  const grid = { width: plan.width, open: new Uint8Array(plan.width * plan.height) };
  const standing = [
    ...desks.values(),
    ...kept.filter(({ furniture }) => furniture.layer === 'standing'),
  ];
  for (const cell of [...plan.rooms, ...plan.doors].flatMap(cellsOf))
    grid.open[cellAt(grid, cell)] = 1;
  for (const cell of standing.flatMap(cellsOf)) grid.open[cellAt(grid, cell)] = 0;
  for (const { seat } of desks.values()) grid.open[seat.cell] = 0;

  const core = roomsById.get('core') as Room;
  const reachable = reachableFrom(grid, cellAt(grid, { x: core.x - 1, y: core.y + 2 }));
  for (const { agent, seat } of desks.values()) {
    if (reachable[seat.cell]) continue;
    const nearest = standing
      .filter(({ edit }) => edit)
      .sort((a, b) => distance(a, seat) - distance(b, seat))[0];
    refuse(`That would wall in the desk of @${agent}.`, nearest?.edit);
  }

  const floorOf = (floor: string, edit: Edit): string =>
    catalogue.floors.has(floor) ? floor : refuse(`There is no floor "${floor}".`, edit);
  const departments = plan.rooms.filter(({ kind }) => kind === 'department');
  const decor = new Map(plan.rooms.map((room) => [room, decorOf(room, departments.indexOf(room))]));
  for (const edit of layout.rooms) {
    const { floor, wall } = { ...decor.get(roomOf(edit)), ...edit } as Required<typeof edit>;
    if (!Object.hasOwn(WALLS, wall)) refuse(`There is no wall "${wall}".`, edit);
    decor.set(roomOf(edit), { floor: floorOf(floor, edit), wall });
  }
  const tiles = layout.tiles.map((edit) => {
    const room = roomOf(edit);
    const tile = { x: room.x + edit.x, y: room.y + edit.y, floor: floorOf(edit.floor, edit) };
    return contains(room, tile) ? tile : refuse('Only floors can be painted with a floor.', edit);
  });

  const spots = findSpots(grid, reachable, {
    rooms: plan.rooms,
    pieces: kept,
    desks: [...desks.values()],
  });
  const table = kept.find(({ kind }) => kind === 'mission_table');
  const queue = table
    ? { x: table.x + 1, y: table.y }
    : { x: core.x + (core.width >> 1), y: core.y + (core.height >> 1) };
  return { ...plan, ...grid, layout, catalogue, decor, tiles, pieces: kept, desks, spots, queue };
}

export const EMPTY_LAYOUT: Layout = {
  desks: [],
  placed: [],
  removed: [],
  tiles: [],
  rooms: [],
  pack: { furniture: [], floors: [] },
};

export function withoutEdit(layout: Layout, edit: Edit): Layout {
  const others = <Item>(list: Item[]): Item[] => list.filter((item) => item !== edit);
  const { desks, placed, tiles, rooms } = layout;
  return {
    ...layout,
    desks: others(desks),
    placed: others(placed),
    tiles: others(tiles),
    rooms: others(rooms),
  };
}

/** Rooms change with the squad, so this leaves out the edits that no longer fit. */
export function fitFloor(members: Member[], layout: Layout): Floor {
  for (let rest = layout; ;) {
    try {
      return buildFloor(members, rest);
    } catch (problem) {
      if (!(problem instanceof LayoutProblem) || !problem.edit) throw problem;
      rest = withoutEdit(rest, problem.edit);
    }
  }
}
