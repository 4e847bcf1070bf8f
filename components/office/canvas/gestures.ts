import type { Point } from '@/lib/office/floor/rooms';
import type { Scene } from './scene';

export interface Hands {
  /** Whether a drag from this tile is the editor's. Any other drag pans. */
  grabs: (tile: Point) => boolean;
  hover: (tile: Point, agent: string | undefined) => void;
  /** A click, or the end of a drag that was grabbed. */
  release: (from: Point, to: Point, agent: string | undefined) => void;
}

const CLICK_SLACK = 5;
const PINCH_STEP = 1.3;
const WHEEL_STEP = 80;

/** Drag to pan, and scroll or pinch to zoom, until the signal aborts. */
export function followGestures(
  canvas: HTMLCanvasElement,
  scene: Scene,
  hands: () => Hands,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  let press: { at: Point; tile: Point; grabbed: boolean } | undefined;
  let span = 0;
  let wheeled = 0;
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const gap = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal, passive: false });

  function pinch(one: Point, other: Point): void {
    const ratio = gap(one, other) / (span ||= gap(one, other));
    if (ratio < PINCH_STEP && ratio > 1 / PINCH_STEP) return;
    scene.zoom(ratio > 1 ? 1 : -1, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });
    span = gap(one, other);
  }

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    const { tile } = scene.pick(at);
    fingers.set(event.pointerId, at);
    press = fingers.size === 1 ? { at, tile, grabbed: hands().grabs(tile) } : undefined;
    span = 0;
  });
  on('pointermove', (event) => {
    const [at, before] = [pointOf(event), fingers.get(event.pointerId)];
    if (!before || press?.grabbed) {
      const { tile, agent } = scene.pick(at);
      return hands().hover(tile, agent);
    }
    if (press && gap(press.at, at) < CLICK_SLACK) return;
    press = undefined;
    fingers.set(event.pointerId, at);
    scene.pan((at.x - before.x) / fingers.size, (at.y - before.y) / fingers.size);
    const [one, other] = fingers.values();
    if (one && other) pinch(one, other);
  });
  for (const ending of ['pointerup', 'pointercancel'] as const)
    on(ending, (event) => {
      const { tile, agent } = scene.pick(pointOf(event));
      if (press && ending === 'pointerup') hands().release(press.tile, tile, agent);
      fingers.delete(event.pointerId);
      press = undefined;
    });
  on('wheel', (event) => {
    event.preventDefault();
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    wheeled -= event.deltaY * (event.ctrlKey ? 4 : 1);
    if (Math.abs(wheeled) < WHEEL_STEP) return;
    scene.zoom(Math.sign(wheeled), pointOf(event));
    wheeled = 0;
  });
}
