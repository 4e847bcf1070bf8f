import { TICKET } from '@/lib/office/art/core';
import { MARKS, POINTER, SMALL_TALK, SNORES } from '@/lib/office/art/marks';
import { INK } from '@/lib/office/art/picture';
import type { Walker } from '@/lib/office/walker';
import type { Floor } from '@/lib/office/floor/build';
import { TILE, type Box, type Point } from '@/lib/office/floor/rooms';
import { LabelSpace } from '@/lib/office/label-space';
import type { HandOff } from '@/lib/office/schemas';
import { bitmapOf, fill, frameOf, stand, type Pen } from './bitmaps';
import type { Lettering, Look } from './lettering';
import { feetOf, isNear } from './world';

export interface Flight {
  from: string | null;
  to: string;
  /** From 0 to 1; below 0 while it waits for its turn. */
  progress: number;
}

export interface Frame {
  pen: Pen;
  lettering: Lettering;
  view: Box;
  scale: number;
  beat: number;
  floor: Floor;
  walkers: Map<string, Walker>;
  chosen: string | null;
  queued: number | null;
  handOffs: HandOff[];
  flights: Flight[];
  speeches: Map<string, { text: string }>;
}

const onScreen = ({ view, scale }: Frame, x: number, y: number): Point => ({
  x: Math.round((x - view.x) * scale),
  y: Math.round((y - view.y) * scale),
});

/** A point on the arc from the queue or a desk to another desk, in art pixels. */
function arc(
  { floor }: Frame,
  from: string | null,
  to: string,
): ((share: number) => Point) | undefined {
  const [start, end] = [floor.desks.get(from ?? ''), floor.desks.get(to)];
  if (!end) return undefined;
  const one = start
    ? { x: start.x * TILE + 12, y: start.y * TILE + 4 }
    : { x: floor.queue.x * TILE + 8, y: floor.queue.y * TILE - 10 };
  const other = { x: end.x * TILE + 12, y: end.y * TILE + 4 };
  const bow = (length: number): number => Math.min(40, Math.abs(length) / 5);
  const bulge = { x: bow(other.y - one.y), y: (start ? 1 : -1) * (10 + bow(other.x - one.x)) };
  return (share) => ({
    x: one.x + (other.x - one.x) * share + bulge.x * 4 * share * (1 - share),
    y: one.y + (other.y - one.y) * share + bulge.y * 4 * share * (1 - share),
  });
}

function drawHandOffs(frame: Frame): void {
  const { pen, beat, chosen } = frame;
  const dot = Math.max(1, frame.scale);
  for (const { from, to } of frame.handOffs) {
    const along = arc(frame, from, to);
    if (!along || !frame.floor.desks.has(from)) continue;
    const dots = Math.min(
      80,
      Math.ceil(Math.hypot(along(1).x - along(0).x, along(1).y - along(0).y) / 7),
    );
    pen.globalAlpha = chosen && chosen !== from && chosen !== to ? 0.25 : 0.9;
    // The dots creep towards the receiver.
    const points = Array.from({ length: dots }, (_, index) =>
      along((index + (beat % 4) / 4) / dots),
    ).map(({ x, y }) => onScreen(frame, Math.round(x), Math.round(y)));
    for (const [color, rim] of [
      ['#2b2139b3', Math.ceil(dot / 2)],
      ['#fff0ae', 0],
    ] as const) {
      pen.beginPath();
      for (const { x, y } of points) pen.rect(x - rim, y - rim, 2 * (dot + rim), 2 * (dot + rim));
      pen.fillStyle = color;
      pen.fill();
    }
  }
  pen.globalAlpha = 1;
}

function drawFlights(frame: Frame, size: number): void {
  for (const { from, to, progress } of frame.flights) {
    const along = arc(frame, from, to);
    if (!along || progress < 0) continue;
    const placeAt = (time: number): Point => {
      const share = Math.max(0, Math.min(1, time / 0.8));
      const { x, y } = along(share * share * (3 - 2 * share));
      return onScreen(frame, x, y);
    };
    for (let spark = 1; spark < 8; spark++) {
      const { x, y } = placeAt(progress - spark * 0.018);
      fill(
        frame.pen,
        spark % 2 ? '#ffffff' : '#f7c552',
        x,
        y + ((spark % 3) - 2) * size,
        size * (spark < 4 ? 2 : 1),
        size * (spark < 4 ? 2 : 1),
      );
    }
    const { x, y } = placeAt(progress);
    stand(frame.pen, TICKET, x, y + 4 * size, size);
  }
}

/** Draws what hovers over a head, and gives the point above that. */
function drawEmote(frame: Frame, space: LabelSpace, walker: Walker, size: number): Point {
  const { pen, beat } = frame;
  const feet = feetOf(walker);
  const { x, y } = onScreen(frame, feet.x, feet.y - 22);
  const { mark, handle } = walker.occupant;
  const pastime = walker.path.length > 0 ? null : walker.spell.pastime;
  if (pastime === 'sleep')
    SNORES.forEach((snore, index) =>
      stand(pen, snore, x + (10 + 5 * index) * size, y + (8 - 6 * index - (beat % 4)) * size, size),
    );
  const isChatting = pastime === 'chat' && !frame.speeches.has(handle);
  const emote = mark
    ? MARKS[mark]
    : handle === frame.chosen
      ? POINTER
      : isChatting && frameOf(SMALL_TALK, beat >> 1);
  if (!emote) return { x, y };
  const [width, height] = [bitmapOf(emote).width * size, (bitmapOf(emote).height + 1) * size];
  stand(
    pen,
    emote,
    x,
    y - (mark === 'stale' || mark === 'paused' ? 0 : (beat >> 1) % 2) * size,
    size,
  );
  space.taken.push({ x: x - width / 2, y: y - height, width, height });
  return { x, y: y - height };
}

/** Hand-offs, tickets, marks and labels, at the screen's own resolution. */
export function drawOverlay(frame: Frame): void {
  const { pen, floor, lettering, scale, view } = frame;
  const zoom = scale / lettering.density;
  const size = Math.max(scale, Math.round(lettering.density));
  const unit = Math.round(lettering.density);
  const space = new LabelSpace();
  const put = (bitmap: ImageBitmap, ...corners: Point[]): Box | undefined => {
    const { width, height } = bitmap;
    const place = space.claim(
      ...corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y), width, height })),
    );
    if (place) pen.drawImage(bitmap, place.x, place.y);
    return place;
  };
  const below = (bitmap: ImageBitmap, { x, y }: Point): unknown =>
    put(
      bitmap,
      ...[0, 0.35, 0.7].map((rise) => ({ x: x - bitmap.width / 2, y: y - rise * bitmap.height })),
    );
  const bubble = (look: Look, text: string, width: number, lines: number, tip: Point): void => {
    const bitmap = lettering.label(look, text, width, lines);
    const y = Math.round(tip.y - bitmap.height - 3 * unit);
    if (
      !put(
        bitmap,
        ...[bitmap.width / 2, 10 * unit, bitmap.width - 10 * unit].map((left) => ({
          x: tip.x - left,
          y,
        })),
      )
    )
      return;
    for (let row = 0; row < 4; row++) {
      fill(
        pen,
        INK,
        tip.x - (4 - row) * unit,
        tip.y + (row - 4) * unit,
        (8 - 2 * row) * unit,
        unit,
      );
      fill(
        pen,
        '#fffcf6',
        tip.x - (3 - row) * unit,
        tip.y + (row - 4) * unit,
        (6 - 2 * row) * unit,
        unit,
      );
    }
  };

  drawHandOffs(frame);
  const shown = [...frame.walkers.values()].filter((walker) => isNear(view, walker));
  const heads = shown.map((walker) => ({ walker, tip: drawEmote(frame, space, walker, size) }));
  for (const { walker, tip } of heads) {
    const speech = frame.speeches.get(walker.occupant.handle);
    if (speech) bubble('speech', speech.text, 190, 3, tip);
  }
  for (const room of floor.rooms) {
    const sign = lettering.label(
      'sign',
      room.name,
      Math.max(60, Math.round(room.width * TILE * zoom) - 8),
    );
    const { x, y } = onScreen(frame, room.x * TILE, room.y * TILE - 30);
    // A sign stays in sight for as long as its room does.
    const end = onScreen(frame, (room.x + room.width) * TILE, (room.y + room.height) * TILE);
    const corner = {
      x: Math.min(Math.max(x, 4 * unit), end.x - sign.width),
      y: Math.min(Math.max(y - sign.height / 2, 2 * unit), end.y - sign.height),
    };
    put(sign, corner, { x: end.x - sign.width, y: corner.y });
  }
  if (zoom >= 0.75) {
    const pitch = Math.min(220, Math.floor(4 * TILE * zoom) - 2);
    for (const desk of floor.desks.values()) {
      const occupant = frame.walkers.get(desk.agent)?.occupant;
      if (!occupant || !isNear(view, desk)) continue;
      const look =
        desk.agent === frame.chosen ? 'chosen' : occupant.state === 'working' ? 'lit' : 'plate';
      below(
        lettering.label(look, occupant.name, pitch, 1, occupant.detail),
        onScreen(frame, desk.x * TILE + 24, desk.y * TILE + 10),
      );
    }
    if (frame.queued)
      below(
        lettering.label('plate', `${frame.queued} in the queue`, 140),
        onScreen(frame, floor.queue.x * TILE + 8, floor.queue.y * TILE + 16),
      );
    for (const { walker, tip } of zoom >= 1.5 ? heads : []) {
      const { caption, name } = walker.occupant;
      if (caption)
        bubble(
          'caption',
          caption,
          pitch,
          zoom > 2 || walker.y - (floor.desks.get(walker.occupant.handle)?.room.y ?? 0) < 2 ? 2 : 1,
          tip,
        );
      const feet = feetOf(walker);
      if (walker.path.length > 0 || walker.spot.posture !== 'desk')
        below(lettering.label('tag', name, 90), onScreen(frame, feet.x, feet.y + 1));
    }
  }
  drawFlights(frame, size);
}
