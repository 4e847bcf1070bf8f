import type { Facing, Posture } from '@/lib/sprites/poses';
import type { Desk, Piece } from './arrange';
import { cellAt, type Grid } from './paths';
import { cellsOf, type Point, type Room } from './rooms';

export type Use = 'desk' | 'rest' | 'meeting' | 'coffee' | 'cooler' | 'chat' | 'lounge' | 'loiter';

/** Somewhere for one agent to be. */
export interface Spot extends Point {
  cell: number;
  facing: Facing;
  posture: Posture;
  /** The cell of whoever it talks to. */
  partner?: number;
}

export type Spots = Record<Exclude<Use, 'desk'>, Spot[]>;

export function spotAt(grid: Pick<Grid, 'width'>, { x, y }: Point, more: Partial<Spot> = {}): Spot {
  return { x, y, cell: cellAt(grid, { x, y }), facing: 'down', posture: 'standing', ...more };
}

export function findSpots(
  grid: Grid,
  reachable: Uint8Array,
  { rooms, pieces, desks }: { rooms: Room[]; pieces: Piece[]; desks: Desk[] },
): Spots {
  const usable = ({ cell, posture }: Spot): boolean =>
    reachable[cell] === 1 && (posture !== 'standing' || grid.open[cell] === 1);
  const having = (use: Use): Piece[] => pieces.filter(({ furniture }) => furniture.use === use);
  const seats = (use: Use): Spot[] =>
    having(use)
      .flatMap(cellsOf)
      .map((cell) => spotAt(grid, cell, { posture: 'seated' }))
      .filter(usable);
  const standing = (cells: Point[]): Spot[] =>
    cells.map((cell) => spotAt(grid, cell)).filter(usable);
  const floorOf = (kind: Room['kind']): Spot[] =>
    standing(rooms.filter((room) => room.kind === kind).flatMap(cellsOf));
  const beside = (partner: Point, side: 1 | -1): Spot =>
    spotAt(
      grid,
      { x: partner.x + side, y: partner.y },
      { facing: side > 0 ? 'left' : 'right', partner: cellAt(grid, partner) },
    );

  const cooler = having('cooler')
    .flatMap(({ x, y }) => [beside({ x: x + 1, y: y + 1 }, -1), beside({ x, y: y + 1 }, 1)])
    .filter(usable);
  // The queue's label is in front of the mission table.
  const table = pieces.find(({ kind }) => kind === 'mission_table');
  const isClearOfQueue = ({ x }: Point): boolean => !table || Math.abs(x - table.x - 1) > 2;
  const rest = seats('rest');
  const lounge = floorOf('lounge');
  const inLounge = rooms
    .filter((room) => room.kind === 'lounge')
    .flatMap(cellsOf)
    .map((cell) => cellAt(grid, cell));
  return {
    rest,
    cooler,
    meeting: seats('meeting'),
    coffee: standing(
      having('coffee').flatMap(({ x, y, width }) =>
        cellsOf({ x, y: y + 1, width: width + 1, height: 1 }),
      ),
    ),
    chat: [...cooler, ...desks.map(({ seat }) => beside(seat, -1)).filter(usable)],
    lounge: [...rest.filter(({ cell }) => inLounge.includes(cell)), ...lounge],
    loiter: [
      ...rest,
      ...[...lounge, ...floorOf('core').filter(isClearOfQueue)].filter(
        ({ x, y }) => (x + 2 * y) % 5 === 0,
      ),
    ],
  };
}
