import { grid } from '@/lib/sprites/pixels';
import { compose, recolor, widen, type Picture } from './picture';

const TABLE = widen(
  grid`
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    uwwwwwwwwwwwwwwwwwwwwwwwwwww
    uwwuuuuwwwwwwwwwwwwwwwwwwwww
    uwwwwwwwwwwwwwwwwwwwwuuuwwww
    uwwwwwwwwwwwwwwwwwwwwwwwwwww
    uwwwwwwwwwwwwwwwwwwwwwwwwwww
    uwwwwwuuuuuwwwwwwwwwwwwwwwww
    uwwwwwwwwwwwwwwwwwuuuuuwwwww
    uuuuuuuuuuuuuuuuuuuuuuuuuuuu
    WWWWWWWWWWWWWWWWWWWWWWWWWWWW
    .XXXXXXXXXXXXXXXXXXXXXXXXXX.
    .xWWWWWWWxXxxxxxxXxWWWWWWWx.
    .xWWWaaWWxXxxxxxxXxWWaaWWWx.
    .xxxxxxxxxXxxxxxxXxxxxxxxxx.
    .xWWWaaWWxXXXXXXXXxWWaaWWWx.
    .xWWWWWWWx........xWWWWWWWx.
    .XX.....XX........XX.....XX.`,
  44,
);

const KEYBOARD = grid`
  EeeeeeeeeeeE
  eiEiEiEiEiEe
  eEiiiiiiEiEe
  jjjjjjjjjjjj`;

const MONITOR = grid`
  .oooooooooooo.
  oeeeeeeeeeeeEo
  oeKKKKKKKKKKEo
  oeKKKKKKkkKKEo
  oeKKKKKkkKKKEo
  oeKKKKkkKKKKEo
  oeKKKKKKKKKKEo
  oeKKKKKKKKKKEo
  oeKKKKKKKKKKEo
  oEEEEEEEEEEjjo
  .oooojjjjoooo.
  ....oEEEjo....
  ...oeeeeEEo...
  ...WWWWWWWW...`;

const LAMP = grid`
  ...ooo...
  ..osttoo.
  .ostttTTo
  .oTTTTTTo
  ..oEEEEo.
  .ok.ooo..
  ok.......
  ok.......
  .ok......
  ..ok.....
  .otttTo..
  .WWWWWW..`;

const CLUTTER = [
  grid`..... ..... iXXi. iiiei iiiei eeeE.`,
  grid`.l.g. glgG. .gGg. qqrrR .qrR. .rRR.`,
  grid`..... iiiie iEEie iiiie iEEEe iiiie`,
  grid`..... .aa.. raoa. .aaaa aaaaA .AAA.`,
  grid`..... bbbbB iiiie rrrrR iiiie RRRRR`,
];

const LAMP_COLORS = ['stT', 'qrR', 'yaA', 'cbB', 'stT'];

/** Counted from the corner of the desk's outline. */
export const SCREEN_AT = { x: 32, y: 4 };

const desks = (lamp: string[]): Picture[] =>
  CLUTTER.map((clutter, index) => ({
    rows: compose(44, 26, [
      [TABLE, 0, 9],
      [KEYBOARD, 16, 11],
      [MONITOR, 29, 1],
      [recolor(lamp, 'stT', LAMP_COLORS[index] ?? ''), 1, 3],
      [clutter, 9, 10],
    ]),
  }));

export const DESKS = desks(LAMP);
export const LIT_DESKS = desks(recolor(LAMP, 'E', 'y'));

const CODE = grid`
  cBBBcccccc
  cccttTcppc
  cccBBBBBcc
  cccccrrBcc
  cBBccccccc
  cccvvvBBBc
  cccttccccc
  cBBBBcaacc`;

/** A lit screen, which scrolls by a line each frame. */
export const SCREENS: Picture[] = CODE.map((_, scrolled) => ({
  rows: [...CODE, ...CODE].slice(scrolled, scrolled + 7),
  bare: true,
}));

export const DESK_CHAIR: Picture = {
  rows: grid`
    ..jjjjjjjjjj..
    .jkkkkkkkkkkK.
    .jkjjjjjjjkkK.
    .jkkkkkkkkkkK.
    .jkkkkkkkkkkK.
    .jkjjjjjjjkkK.
    .jkkkkkkkkkkK.
    .kKKKKKKKKKKK.
    EkKKKKKKKKKKKE
    jkjjjjjjjjjkKj
    kkkkkkkkkkkkKk
    .kkkkkkkkkkkK.
    .KKKKKKKKKKKK.`,
};
