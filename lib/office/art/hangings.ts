import { grid } from '@/lib/sprites/pixels';
import { LAND } from './core';
import { compose, plot, recolor, widen } from './picture';

const CORK = ['uuuuw', ...Array<string>(15).fill('uWWWw'), 'xxxxx'];

const NOTE = grid`.r.. yyyy yAAy yyya`;

export const PINBOARD = compose(28, 17, [
  [widen(CORK, 28), 0, 0],
  [NOTE, 3, 2],
  [recolor(NOTE, 'yAar', 'iEeB'), 9, 3],
  [recolor(NOTE, 'yAar', 'prqa'), 15, 2],
  [recolor(NOTE, 'yAa', 'cbb'), 21, 3],
  [recolor(NOTE, 'yAar', 'lGgB'), 4, 9],
  [NOTE, 12, 10],
  [recolor(NOTE, 'yAa', 'iEe'), 20, 9],
]);

export const WHITEBOARD = grid`
  EEEEEEEEEEEEEEEEEEEEEEEEEEEj
  Eiiiiiiiiiiiiiiiiiiiiiiiiiej
  EiBBBBBiiiiiiiiiiiiiiiirriej
  EiBiiiBiikiiggggiiiiiiirriej
  EiBiiiBkkkkigiigiiiiiiriiiej
  EiBBBBBiikiiggggiiiririiiiej
  Eiiiiiiiiiiiiiiiiiriririiiej
  Eiiiiiiiiiiiiiiiiriiiiiiiiej
  Eijjjijjjjiiyyyiikiiiiiiiiej
  Eiiiiiiiiiiiyyaiikkkkkkkkiej
  Eijjjjjijjiiiiiiiiiiiiiiiiej
  Eiiiiiiiiiiiiipppiijjijjjiej
  Eijjijjjiiiiiippqiiiiiiiiiej
  Eeeeeeeeeeeeeeeeeeeeeeeeeeej
  jjjjrrjBBjjjjjjjjjjkkkkjjjjk`;

export const PAINTING = grid`
  aaaaaaaaaaaaaA
  aqqqqqqqqqqqqA
  aqqqqqqqyyqqqA
  appppppyiyyppA
  apppvpppyypppA
  appvivpppppvpA
  apvvvvvppvvvvA
  avvvTTvvvvTvvA
  aTTTTTTTTTTTTA
  aTttTTTtttTTTA
  AAAAAAAAAAAAAA`;

export const ROCKET_POSTER = grid`
  iiiiiiiiiiii
  iBBBBrBBByBi
  iByBrrRBBBBi
  iBBBiieBBBBi
  iBBBibeBBBBi
  iBBBiieBByBi
  iBBBiieBBBBi
  iBBriieRBBBi
  iBBrBaBRBBBi
  iyBBayaBBBBi
  iBBBBaBBBBBi
  iBBeeieeBBBi
  iiiiiiiiiiii
  iikkkikkkkii
  eeeeeeeeeeee`;

export const WALL_SHELF = grid`
  .lg.......................
  lgGg...rR.........cb......
  gGGgG..rRbB..aA..cibB..ie.
  Gqrr.G.yybBtTaA..cbbB.iieE
  Gqrr.g.rRbBtTaA...xx..iieE
  guuuuGuuuuuuuuuuuuuuuuuuuw
  GWWWWgWWWWWWWWWWWWWWWWWWWx
  g..x.G................x...
  G.........................`;

const SCREEN_FRAME = widen(['kkkkK', ...Array<string>(16).fill('koooK'), 'KKKKK'], 44);
const ORBIT = Array.from({ length: 24 }, (_, x) => Math.round(6 + 4 * Math.sin(x / 3.2)));

export const WALL_SCREEN = compose(44, 18, [
  [SCREEN_FRAME, 0, 0],
  [recolor(LAND, '1', 'T'), 3, 3],
  [plot(24, 12, (x, y) => (x % 2 === 0 && ORBIT[x] === y ? 'y' : '.')), 3, 3],
  [
    grid`sss.ssssss. ........... tttttt.ttt. ........... ........b.. ....b...b.. ..b.b...b.b b.b.b.b.b.b b.b.b.b.b.b BBBBBBBBBBB`,
    30,
    4,
  ],
]);

/** Its panes are see-through: the sky is painted behind it. */
export const WINDOW = grid`
  xxxxxxxxxxxxxxxxxxxxxxxxxxxx
  qrriiiiiiiiiiiiiiiiiiiiiiqrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qRi..........ie..........iqR
  aAi..........ie..........iaA
  qRi..........ie..........iqR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  qrR..........ie..........qrR
  .iiiiiiiiiiiiiiiiiiiiiiiiii.
  .EEEEEEEEEEEEEEEEEEEEEEEEEE.`;
