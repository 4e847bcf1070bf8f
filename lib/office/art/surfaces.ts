import { grid } from '@/lib/sprites/pixels';
import { noise, plot, type Picture } from './picture';

// Floors and walls are drawn in tones from 1 (light) to 4 (dark), so one pattern serves many colours.

function toned(rows: string[], tones: string): Picture {
  const palette = Object.fromEntries(tones.split(' ').map((tone, index) => [index + 1, tone]));
  return { rows, palette, bare: true };
}

const PLANKS = plot(96, 48, (x, y) => {
  const row = Math.floor(y / 6);
  const along = (x + Math.floor(noise(row, 1) * 96)) % 96;
  if (y % 6 === 5 || along % 32 === 0) return '4';
  const tone = noise(along >> 5, row) < 0.45 ? 1 : 2;
  return String(noise(along >> 2, y) < 0.12 ? tone + 1 : tone);
});

const PARQUET = grid`
  1111111421242124
  2222222421242124
  4444444421242124
  1112211421242224
  2222222422242124
  4444444421242124
  2211111421242124
  4444444444444444
  2124212411111114
  2124212422222224
  2124222444444444
  2124212411221114
  2224212422222224
  2124212444444444
  2124212411111224
  4444444444444444`;

const CARPET = plot(32, 32, (x, y) => {
  const along = (x >> 4) % 2 === (y >> 4) % 2 ? y : x;
  if (x % 16 === 0 || y % 16 === 0) return '3';
  return along % 3 === 0 && noise(x, y) < 0.7 ? '1' : noise(y, x) < 0.06 ? '3' : '2';
});

const CHECKS = plot(16, 16, (x, y) =>
  String(((x >> 3) + (y >> 3)) % 2 ? 3 + +(y % 8 === 7) : 1 + +(y % 8 === 7)),
);

const FLAGS = plot(32, 32, (x, y) => {
  const [across, down] = [x % 16, y % 16];
  if (Math.min(across, 15 - across) + Math.min(down, 15 - down) < 3) return '4';
  if (across === 15 || down === 15) return '3';
  return across === 0 || down === 0 || noise(x, y) < 0.05 ? '1' : '2';
});

export const FLOORS: Record<string, Picture & { name: string }> = {
  oak: { name: 'Oak', ...toned(PLANKS, '#d9a871 #cf9b65 #c48e5b #a9744c') },
  walnut: { name: 'Walnut', ...toned(PLANKS, '#a06c4d #966246 #8a5840 #6f4536') },
  parquet: { name: 'Parquet', ...toned(PARQUET, '#c99064 #bd835a #b07650 #a56c4b') },
  sage: { name: 'Sage carpet', ...toned(CARPET, '#8fb394 #85a98c #7a9e84') },
  denim: { name: 'Denim carpet', ...toned(CARPET, '#7f9bc0 #7690b7 #6c85ad') },
  plum: { name: 'Plum carpet', ...toned(CARPET, '#a58bb3 #9b81aa #9076a0') },
  clay: { name: 'Clay carpet', ...toned(CARPET, '#c88d7c #bf8374 #b4786c') },
  checks: { name: 'Café tiles', ...toned(CHECKS, '#f3e6cc #e6d5b8 #9cc2b0 #8db4a4') },
  stone: { name: 'Stone', ...toned(FLAGS, '#e9dcc6 #dfd0b8 #c9b79f #8e9bb0') },
};

export const LAWN = toned(
  plot(64, 64, (x, y) => {
    if (noise(x, y >> 1) < 0.025) return '1';
    if (noise(x + 99, (y + 1) >> 1) < 0.03) return '4';
    return noise((x + (y & 1) * 2) >> 3, (y + (x & 1)) >> 2) < 0.25 ? '3' : '2';
  }),
  '#8cc46e #74b062 #6faa60 #5c9858',
);

export const PAVING = toned(
  plot(16, 16, (x, y) => (y % 8 === 7 || (x + (y & 8)) % 16 === 0 ? '3' : y % 8 ? '2' : '1')),
  '#e6dac3 #d5c6ad #ab9c88',
);

export const WALL_FACE_HEIGHT = 27;

const brickAt = (x: number, y: number): string => {
  const along = x + (y & 4);
  if (y % 4 === 3 || along % 8 === 7) return '4';
  return String(1 + Math.floor(noise((along >> 3) % 6, y >> 2) * 3));
};

/** Paper above and panelling below, in tones 5 to 7. */
const panelled = (paperAt: (x: number, y: number) => string): string[] =>
  plot(48, WALL_FACE_HEIGHT, (x, y) => {
    if (y < 18) return paperAt(x, y);
    if (y === 18 || y === 24) return '5';
    return y === 19 || y === 26 || (y < 24 && x % 6 === 0) ? '7' : '6';
  });

const STRIPES = panelled((x) => (x % 6 < 2 ? '2' : '1'));
const SPRIGS = panelled((x, y) =>
  Math.abs(((x + (y > 8 ? 4 : 0)) % 8) - 3) + Math.abs((y % 9) - 4) === 1 ? '2' : '1',
);
const BRICKS = plot(48, WALL_FACE_HEIGHT, (x, y) =>
  y < 24 ? brickAt(x, y) : y === 24 ? '5' : '6',
);

const WHITE_TRIM = '#fff #fff #fbf3e2 #e8dcc6 #c4b39c';
const WOOD_TRIM = '#fff #fff #c99361 #a5704a #7d5039';

export const WALLS: Record<string, Picture & { name: string }> = {
  cream: { name: 'Cream', ...toned(STRIPES, `#f5e3c0 #edd6ad ${WOOD_TRIM}`) },
  mint: { name: 'Mint', ...toned(SPRIGS, `#a9d4bd #c6e5d0 ${WHITE_TRIM}`) },
  sky: { name: 'Sky', ...toned(STRIPES, `#a9c8e4 #9dbcdc ${WHITE_TRIM}`) },
  rose: { name: 'Rose', ...toned(SPRIGS, `#eebbb0 #f8d8cb ${WOOD_TRIM}`) },
  mustard: { name: 'Mustard', ...toned(STRIPES, `#efca7c #e6bd6c ${WHITE_TRIM}`) },
  forest: { name: 'Forest', ...toned(SPRIGS, `#4f8578 #64998a ${WOOD_TRIM}`) },
  navy: { name: 'Navy', ...toned(STRIPES, `#4a5684 #434e7a ${WOOD_TRIM}`) },
  brick: { name: 'Brick', ...toned(BRICKS, '#c9775c #bb6852 #ae5d4c #8f5148 #85583f #5f3a30') },
};

/** A woven rug: a fringe, a border and a field of diamonds. */
export function rug(width: number, height: number, tones: string): Picture {
  const rows = plot(width, height, (x, y) => {
    const fromSide = Math.min(x, width - 1 - x) - 2;
    if (fromSide < 0) return y % 2 ? '.' : '1';
    const inset = Math.min(fromSide, y, height - 1 - y);
    if (inset < 7)
      return inset === 3 || inset === 4 ? ((x + y) % 4 < 2 ? '1' : '4') : inset === 6 ? '2' : '4';
    const ring = (Math.abs(x - width / 2 + 0.5) + Math.abs(y - height / 2 + 0.5)) % 10;
    return ring < 2 ? '2' : '3';
  });
  return toned(rows, tones);
}

/** The inlay under the mission table. */
export const EMBLEM = toned(
  plot(108, 60, (x, y) => {
    const [across, down] = [(x - 53.5) / 54, (y - 29.5) / 30];
    const reach = Math.hypot(across, down);
    if (reach > 1) return '.';
    if (reach > 0.95) return '4';
    if (reach > 0.9 || Math.abs(reach - 0.68) < 0.02) return '1';
    const onTick = Math.abs(Math.sin(Math.atan2(down, across) * 8)) < 0.16;
    return reach > 0.76 && reach < 0.85 && onTick ? '1' : reach > 0.68 ? '3' : '2';
  }),
  '#e9c377 #55669a #495888 #3a4570',
);
