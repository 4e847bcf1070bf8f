import type { Point } from './rooms';

/** Cells are numbered row by row. The outermost ones are always walls. */
export interface Grid {
  width: number;
  /** 1 where there is floor with nothing standing on it. */
  open: Uint8Array;
}

export const cellAt = ({ width }: Pick<Grid, 'width'>, { x, y }: Point): number => y * width + x;

export const pointOf = ({ width }: Pick<Grid, 'width'>, cell: number): Point => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

let queue = new Int32Array(0);
let cameFrom = new Int32Array(0);

/**
 * Searches outwards from a cell, and notes the way back from each one reached, or -1.
 * A seat can be reached but not walked through. The answer lasts until the next search.
 */
function search({ width, open }: Grid, start: number, goal = -1): Int32Array {
  if (queue.length !== open.length)
    [queue, cameFrom] = [new Int32Array(open.length), new Int32Array(open.length)];
  cameFrom.fill(-1);
  cameFrom[start] = queue[0] = start;
  const moves = [-1, 1, width, -width];
  for (let head = 0, tail = 1; head < tail && (cameFrom[goal] ?? -1) < 0; head++) {
    const cell = queue[head] as number;
    for (const move of moves) {
      const next = cell + move;
      if (cameFrom[next] !== -1) continue;
      cameFrom[next] = cell;
      if (open[next]) queue[tail++] = next;
    }
  }
  return cameFrom;
}

/** 1 for every cell that can be walked to from the start, or sat on from such a cell. */
export function reachableFrom(grid: Grid, start: number): Uint8Array {
  return Uint8Array.from(search(grid, start), (from) => Number(from >= 0));
}

/** The cells of a shortest walk, last step first. Null when there is no way. */
export function findPath(grid: Grid, from: number, to: number): number[] | null {
  const back = search(grid, from, to);
  if (back[to] === -1) return null;
  const path = [];
  for (let cell = to; cell !== from; cell = back[cell] as number) path.push(cell);
  return path;
}
