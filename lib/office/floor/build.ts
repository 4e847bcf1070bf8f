import { WALLS } from '../art/surfaces';
import { catalogueOf, type Catalogue } from '../furniture';
import type { Layout } from '../schemas';
import { arrange, roomOf, type Desk, type Piece } from './arrange';
import { decorOf } from './furnish';
import { cellAt, reachableFrom, type Grid } from './paths';
import { LayoutProblem, refuse, tryEach, withoutEdits, type Edit } from './problems';
import {
  cellsOf,
  contains,
  planRooms,
  type Member,
  type Plan,
  type Point,
  type Room,
} from './rooms';
import { findSpots, type Spots } from './spots';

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

export const EMPTY_LAYOUT: Layout = {
  desks: [],
  placed: [],
  removed: [],
  tiles: [],
  rooms: [],
  pack: { furniture: [], floors: [] },
};

function paint(plan: Plan, layout: Layout, { floors }: Catalogue): Pick<Floor, 'decor' | 'tiles'> {
  const known = (floor: string, edit: Edit): string =>
    floors.has(floor) ? floor : refuse(`There is no floor "${floor}".`, edit);
  const departments = plan.rooms.filter(({ kind }) => kind === 'department');
  const decor = new Map(plan.rooms.map((room) => [room, decorOf(room, departments.indexOf(room))]));
  tryEach(layout.rooms, (edit) => {
    const room = roomOf(plan, edit);
    const { floor, wall } = { ...decor.get(room), ...edit } as Required<typeof edit>;
    if (!Object.hasOwn(WALLS, wall)) refuse(`There is no wall "${wall}".`, edit);
    decor.set(room, { floor: known(floor, edit), wall });
  });
  const tiles: Floor['tiles'] = [];
  tryEach(layout.tiles, (edit) => {
    const room = roomOf(plan, edit);
    const tile = { x: room.x + edit.x, y: room.y + edit.y, floor: known(edit.floor, edit) };
    tiles.push(contains(room, tile) ? tile : refuse('A tile must lie inside its room.', edit));
  });
  return { decor, tiles };
}

/**
 * The floor for these agents, with people's edits. Throws a LayoutProblem if those cannot stand.
 * For a desk that is walled in, it blames the nearest few `suspects`.
 */
export function buildFloor(members: Member[], layout: Layout, suspects = 1): Floor {
  const plan = planRooms(members);
  const catalogue = catalogueOf(layout.pack);
  const { desks, pieces } = arrange(plan, layout, catalogue);

  const grid = { width: plan.width, open: new Uint8Array(plan.width * plan.height) };
  const standing = [
    ...desks.values(),
    ...pieces.filter(({ furniture }) => furniture.layer === 'standing'),
  ];
  for (const cell of [...plan.rooms, ...plan.doors].flatMap(cellsOf))
    grid.open[cellAt(grid, cell)] = 1;
  for (const cell of standing.flatMap(cellsOf)) grid.open[cellAt(grid, cell)] = 0;
  for (const { seat } of desks.values()) grid.open[seat.cell] = 0;

  const core = plan.rooms.find(({ kind }) => kind === 'core') as Room;
  const reachable = reachableFrom(grid, cellAt(grid, { x: core.x - 1, y: core.y + 2 }));
  tryEach(desks.values(), ({ agent, seat }) => {
    if (reachable[seat.cell]) return;
    const distance = ({ x, y }: Point): number => Math.abs(x - seat.x) + Math.abs(y - seat.y);
    const edited = [...pieces, ...desks.values()]
      .filter(({ edit }) => edit)
      .sort((one, other) => distance(one) - distance(other));
    throw new LayoutProblem(
      `That would wall in the desk of @${agent}.`,
      edited.slice(0, suspects).flatMap(({ edit }) => edit ?? []),
    );
  });

  const spots = findSpots(grid, reachable, {
    rooms: plan.rooms,
    pieces,
    desks: [...desks.values()],
  });
  const table = pieces.find(({ kind }) => kind === 'mission_table');
  const queue = table
    ? { x: table.x + 1, y: table.y }
    : { x: core.x + (core.width >> 1), y: core.y + (core.height >> 1) };
  return {
    ...plan,
    ...grid,
    ...paint(plan, layout, catalogue),
    layout,
    catalogue,
    pieces,
    desks,
    spots,
    queue,
  };
}

/** Rooms change with the squad, so this leaves out the edits that no longer fit. */
export function fitFloor(members: Member[], layout: Layout): Floor {
  for (let rest = layout, round = 0; ; round++) {
    try {
      // Blaming more with each round bounds the rounds, however tangled the layout is.
      return buildFloor(members, rest, Math.ceil(2 ** (round - 4)));
    } catch (problem) {
      if (!(problem instanceof LayoutProblem) || problem.edits.length === 0) throw problem;
      rest = withoutEdits(rest, problem.edits);
    }
  }
}
