import type { Box, Point } from './floor/rooms';

/** `x` and `y` are the art pixel in the middle of the view; `scale` is device pixels to each. */
export interface Camera extends Point {
  scale: number;
}

type Size = Pick<Box, 'width' | 'height'>;

/** Whole numbers keep the pixels square. The fractions are for seeing all of a very large floor. */
const SCALES = [0.125, 0.25, 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16];
/** A sliver of outer wall may be cut off, if that buys a whole step of scale. */
const OVERFLOW = 1.1;

const CLOSEST_FRAMING = 4;
const REVEAL_MARGIN = 48;

/** `density` is device pixels to a CSS pixel. */
export function framing(box: Box, view: Size, density: number): Camera {
  const step = (most: number): number => SCALES.findLast((scale) => scale <= most) ?? 0.125;
  const byHeight = step(Math.min(CLOSEST_FRAMING * density, (view.height * OVERFLOW) / box.height));
  const whole = Math.min(byHeight, step((view.width * OVERFLOW) / box.width));
  // On a phone, names that can be read are worth some panning sideways.
  const scale = whole < density && byHeight >= density ? byHeight : whole;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale };
}

/** Pans as little as it must to show a point, when the view's right side is `covered`. */
export function revealing(
  { x, y, scale }: Camera,
  view: Size,
  covered: number,
  point: Point,
): Camera {
  const [across, down] = [
    view.width / 2 / scale - REVEAL_MARGIN,
    view.height / 2 / scale - REVEAL_MARGIN,
  ];
  return {
    scale,
    x: Math.min(point.x + across, Math.max(x, point.x - across + covered / scale)),
    y: Math.min(point.y + down, Math.max(y, point.y - down)),
  };
}

export function toWorld(camera: Camera, view: Size, point: Point): Point {
  return {
    x: camera.x + (point.x - view.width / 2) / camera.scale,
    y: camera.y + (point.y - view.height / 2) / camera.scale,
  };
}

/** Zooms by whole steps, keeping what is under `anchor` where it is. */
export function zoomed(camera: Camera, view: Size, steps: number, anchor: Point): Camera {
  const scale = SCALES[SCALES.indexOf(camera.scale) + steps] ?? camera.scale;
  const [before, after] = [
    toWorld(camera, view, anchor),
    toWorld({ ...camera, scale }, view, anchor),
  ];
  return { scale, x: camera.x + before.x - after.x, y: camera.y + before.y - after.y };
}

export function keptOver(camera: Camera, { width, height }: Size): Camera {
  return {
    ...camera,
    x: Math.min(width, Math.max(0, camera.x)),
    y: Math.min(height, Math.max(0, camera.y)),
  };
}
