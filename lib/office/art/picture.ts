import type { Palette } from '@/lib/sprites/pixels';

/** A pixel grid. Without a palette of its own, its letters are the office's. */
export interface Picture {
  rows: readonly string[];
  palette?: Palette;
  /** Drawn with no line around it. */
  bare?: boolean;
}

export const INK = '#2b2139';

/** Each ramp runs from light to dark. */
export const OFFICE_PALETTE: Palette = {
  ...{ u: '#f0c58a', w: '#dba468', W: '#b57c4b', x: '#855238', X: '#5a352c' },
  ...{ i: '#fffaf0', e: '#e6e1dd', E: '#b9b7c6', j: '#8587a3', k: '#565574', K: '#38354f' },
  ...{ l: '#a5dc6e', g: '#5fb257', G: '#388650', h: '#255e4a' },
  ...{ q: '#f5a07a', r: '#dc6a52', R: '#a8453f' },
  ...{ c: '#c9f0f7', b: '#6cb6e6', B: '#3f73b8' },
  ...{ y: '#fff0ae', a: '#f7c552', A: '#cf8f33' },
  ...{ s: '#82d4be', t: '#48a89b', T: '#2f777c' },
  ...{ m: '#f6e7c6', M: '#dcc29a', p: '#f6a5c0', v: '#9271c9', o: INK },
};

/** Stacks grids into one, each at its own left and top. */
export function compose(
  width: number,
  height: number,
  parts: [rows: readonly string[], left: number, top: number][],
): string[] {
  const letterAt = (x: number, y: number): string =>
    parts.reduce((behind, [rows, left, top]) => {
      const letter = rows[y - top]?.[x - left] ?? '.';
      return letter === '.' ? behind : letter;
    }, '.');
  return plot(width, height, letterAt);
}

export function plot(
  width: number,
  height: number,
  letterAt: (x: number, y: number) => string,
): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y)).join(''),
  );
}

/** Swaps letters: `recolor(rows, 'qrR', 'stT')` turns red to teal. */
export function recolor(rows: readonly string[], from: string, to: string): string[] {
  return rows.map((row) => row.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter));
}

/** Makes a grid wider by repeating its middle column. */
export function widen(rows: readonly string[], width: number): string[] {
  return rows.map((row) => {
    const middle = row.length >> 1;
    return row.slice(0, middle) + row.charAt(middle).repeat(width - row.length) + row.slice(middle);
  });
}

/** A steady number from 0 to 1 for each place, so that the same floor always looks the same. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263) + 1013, 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 13), 1103515245) >>> 8) / 2 ** 24;
}
