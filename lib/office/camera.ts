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

export function framing(box: Box, view: Size, most: number): Camera {
  const fits = Math.min(
    most,
    (view.width * OVERFLOW) / box.width,
    (view.height * OVERFLOW) / box.height,
  );
  const scale = SCALES.findLast((step) => step <= fits) ?? 0.125;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale };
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
