import { ACCESSORY_ART } from '@/lib/sprites/accessories';
import type { Appearance } from '@/lib/sprites/appearance';
import { HEAD } from '@/lib/sprites/body';
import { HAIR } from '@/lib/sprites/hair';
import { grid, type Layer } from '@/lib/sprites/pixels';

// Hair and hats are drawn once, from the front. The side and the back are worked out from that.

export type View = 'front' | 'side' | 'back';

const BROW = 9;

const SIDE_HEAD: Layer = {
  top: 5,
  rows: grid`
    .....ssssss.....
    ....sttsssss....
    ...stssssssss...
    ...ssssssssss...
    ...ssssssssss...
    ...ssSssssoss...
    ...ssSssssosss..
    ...SSsssrsssm...
    ....SSssssss....`,
};

const NAPE: Record<'side' | 'back', string[]> = {
  side: grid`
    ..hhhhhH........
    ..hhhhH.........
    ..hhH...........
    ..HhH...........
    ...HH...........`,
  back: grid`
    ..hhhhhhhhhhhH..
    ..hhhhhhhhhhHH..
    ..HhhhhhhhhhHH..
    ...HhHhhHhHHH...
    ....HHHHHHHH....`,
};

const MANE: Layer = {
  top: 11,
  rows: grid`
    ..hhihhhhhhhhH..
    ..hhihhhHhhhHH..
    ..hhhhhhHhhhHH..
    ..HhhHhhhhHhHH..
    ...HhHhhHhHhH...
    ....HHHHHHHH....`,
};

const SIDE_GLASSES: Layer = {
  top: 9,
  rows: grid`.........kkk.... .....kkkkWoWk... .........WoW....`,
};
const SIDE_HEADPHONES: Layer = {
  top: 3,
  rows: grid`
    ......ww........
    ......wW........
    ......wW........
    ......wW........
    ......wW........
    ......kk........
    .....klck.......
    .....kcck.......
    .....kcCk.......
    ......kk........`,
};

export function redraw(layer: Layer, change: (row: string, y: number) => string): Layer {
  return { top: layer.top, rows: layer.rows.map((row, index) => change(row, layer.top + index)) };
}

const keepLeft = (row: string): string => row.slice(0, 7);

export function headOf(view: View): Layer {
  if (view === 'back') return redraw(HEAD, (row) => row.replace(/[omr]/g, 's'));
  return view === 'side' ? SIDE_HEAD : HEAD;
}

export function hairOf({ hair, accessory }: Appearance, view: View): Layer[] {
  const hatBrim = (accessory && ACCESSORY_ART[accessory].hairFrom) ?? 0;
  const front = redraw(HAIR[hair], (row, y) => (y < hatBrim ? '' : row));
  if (view === 'front') return [front];
  const nape = {
    top: BROW - 1,
    rows: NAPE[view].map((row, y) => (hair === 'bald' && y < 2 ? '' : row)),
  };
  if (view === 'side') return [redraw(front, (row, y) => (y < BROW ? row : keepLeft(row))), nape];
  const crown = redraw(front, (row) => row.replace(/S/g, 'h'));
  if (hair === 'long') return [crown, nape, MANE];
  return hair === 'bob' ? [crown, nape, { top: 11, rows: MANE.rows.slice(3) }] : [crown, nape];
}

/** What is worn behind the body, and what in front of it. */
export function accessoryOf(
  { accessory }: Appearance,
  view: View,
): { behind?: Layer; front?: Layer } {
  if (!accessory) return {};
  const art = ACCESSORY_ART[accessory];
  if (view === 'front') return art;
  if (accessory === 'glasses') return view === 'side' ? { front: SIDE_GLASSES } : {};
  if (accessory === 'headphones' && view === 'side') return { front: SIDE_HEADPHONES };
  if (accessory === 'cap')
    return { front: redraw(art.front, (row) => [...row.replace(/w/g, 'c')].reverse().join('')) };
  if (!art.behind) return art;
  return view === 'side' ? { behind: redraw(art.behind, keepLeft) } : { front: art.behind };
}
