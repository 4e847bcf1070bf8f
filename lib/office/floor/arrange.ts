import type { Catalogue, Furniture } from '../furniture';
import type { Layout } from '../schemas';
import { deskPlaces, wishesOf } from './furnish';
import { cellAt } from './paths';
import { refuse, tryEach, type Edit } from './problems';
import { cellsOf, contains, type Box, type Plan, type Point, type Room } from './rooms';
import { spotAt, type Spot } from './spots';

interface Thing extends Box {
  room: Room;
  /** Absent when the office placed it by itself. */
  edit?: Edit;
}

export interface Piece extends Thing {
  kind: string;
  furniture: Furniture;
}

export interface Desk extends Thing {
  agent: string;
  seat: Spot;
}

/** Takes cells for a thing, or says what is in the way. */
type Take = (
  thing: Thing,
  layer: Furniture['layer'],
  points: Point[],
) => { reason: string; other?: Thing } | null;

function createSpace(plan: Plan): Take {
  const layer = (): Map<number, Thing> => new Map();
  const taken = { standing: layer(), rug: layer(), wall: layer() };
  const doorways = new Set(plan.doors.flatMap(cellsOf).map((cell) => cellAt(plan, cell)));
  const approaches = new Set(
    [...doorways].flatMap((cell) => [cell - 1, cell + 1, cell - plan.width, cell + plan.width]),
  );

  return (thing, layer, points) => {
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

export function roomOf({ rooms }: Plan, edit: Edit): Room {
  return (
    rooms.find(({ id }) => id === edit.room) ?? refuse(`There is no room "${edit.room}".`, edit)
  );
}

function arrangeDesks(plan: Plan, layout: Layout, take: Take): Map<string, Desk> {
  const desks = new Map<string, Desk>();
  const put = (agent: string, room: Room, at: Point, edit?: Edit): void => {
    const [x, y] = [room.x + at.x, room.y + at.y];
    const seat = spotAt(plan, { x: x + 1, y: y - 1 }, { posture: 'desk' });
    desks.set(agent, { agent, room, edit, seat, x, y, width: 3, height: 1 });
  };
  for (const room of plan.rooms) {
    const places = deskPlaces(room);
    room.members.forEach((agent, index) => put(agent, room, places[index] as Point));
  }
  tryEach(layout.desks, (edit) => {
    if (!desks.has(edit.agent)) refuse(`There is no agent @${edit.agent}.`, edit);
    put(edit.agent, roomOf(plan, edit), edit, edit);
  });
  tryEach(desks.values(), (desk) => {
    const clash = take(desk, 'standing', [...cellsOf(desk), desk.seat]);
    if (clash) refuse(`The desk ${clash.reason}.`, desk.edit ?? clash.other?.edit);
  });
  return desks;
}

function arrangePieces(plan: Plan, layout: Layout, catalogue: Catalogue, take: Take): Piece[] {
  const pieces: Piece[] = [];
  const removed = new Set(layout.removed.map(({ room, kind, x, y }) => [room, kind, x, y].join()));
  const put = (kind: string, room: Room, { x, y }: Point, edit?: Edit): void => {
    const furniture =
      catalogue.furniture.get(kind) ?? refuse(`There is no furniture "${kind}".`, edit);
    const height = furniture.layer === 'wall' ? 1 : furniture.depth;
    const piece = {
      kind,
      furniture,
      room,
      edit,
      x: room.x + x,
      y: room.y + y,
      width: furniture.width,
      height,
    };
    // A removed piece still takes its cells, so that none of the office's others moves in.
    const clash = take(piece, furniture.layer, cellsOf(piece));
    if (clash && edit) refuse(`${furniture.name} ${clash.reason}.`, edit);
    if (!clash && (edit || !removed.has([room.id, kind, x, y].join()))) pieces.push(piece);
  };
  tryEach(layout.placed, (edit) => put(edit.kind, roomOf(plan, edit), edit, edit));
  for (const room of plan.rooms)
    for (const [kind, x, y] of wishesOf(room)) put(kind, room, { x, y });
  return pieces;
}

/** Desks come first, then what people placed, then the office's own furniture where it fits. */
export function arrange(
  plan: Plan,
  layout: Layout,
  catalogue: Catalogue,
): { desks: Map<string, Desk>; pieces: Piece[] } {
  const take = createSpace(plan);
  return {
    desks: arrangeDesks(plan, layout, take),
    pieces: arrangePieces(plan, layout, catalogue, take),
  };
}
