import { grid } from '@/lib/sprites/pixels';
import { compose, recolor, widen } from './picture';

const POT = grid`
  qqqqqqqrrR
  qrXXXXXXrR
  rrrrrrrRRR
  .RRRRRRRR.
  .qrrrrrrR.
  .qrrrrrRR.
  ..rrrrRR..`;

export const MONSTERA = compose(18, 26, [
  [recolor(POT, 'qrR', 'ieE'), 4, 19],
  [
    grid`
      .......llg........
      ......lllgg.......
      ......llgGg...lg..
      .llg..lgGgG..llgg.
      lllgg.ggGGG.llgGgG
      llgGgg.gGG..lgGggG
      lgGgGG..G...gGgGG.
      .ggGGGh.G..hGGGG..
      ..gG.hh.Gllg.hh...
      ...lllg.llggG.....
      ..llgGgGlgGgGG.lg.
      ..lgGggGggGGGhllgG
      ..ggGGGh.gGGhlgGGG
      .lg.GGh.h.hh.gGGG.
      llgG..h.h.h.hhGh..
      lgGGh..hGh.h......
      .gGGhh.hGhh.......
      .......hGh........
      ........Gh........
      ........Gh........
      ........Gh........`,
    0,
    0,
  ],
]);

export const FERN = compose(16, 18, [
  [POT, 3, 11],
  [
    grid`
      .......l........
      ...l...lg...g...
      ...lg..lg..lg...
      l...lg.lG.lgG..g
      lg..lgGlGlgG..gG
      .lgg.gGgGgGG.gG.
      ..ggGlgGGgGlgG..
      lg.gGGgGhGGgG.gG
      .lggGhgGhGhGggG.
      ..gGGGhGhhGGGG..
      .gG.GhhhhhhG.GG.
      .G...h.Gh.h...G.
      .......Gh.......`,
    0,
    0,
  ],
]);

export const SNAKE_PLANT = compose(12, 23, [
  [recolor(POT, 'qrR', 'cbB'), 1, 16],
  [
    grid`
      .....l......
      .....lg.....
      ..l..lg.....
      ..lg.lG..l..
      ..lg.gG.lg..
      ..lG.lG.lG..
      l.gG.lG.gG..
      lglG.gGllG.l
      lglGhlGlgGlg
      .ggGhlGlGhlG
      .lgGhgGgGhgG
      .lGGhlGlGhG.
      .gGghlGgGlG.
      ..GgGgGgGgG.
      ..GgGgGhGG..
      ..hGhGGhGh..
      ...GhGhhG...
      ...GhGhhG...`,
    0,
    0,
  ],
]);

const SPRIGS = grid`
  ...l....p....
  .l.lg..pyp.l.
  lglgGl..pllg.
  .gGgGlglGlgGl
  lgGhGgGgGgGgG
  gGGhhGGhGGhGG`;

export const PLANTER = compose(30, 14, [
  [widen(grid`uuuuw uXXXw uXXXw uuuuw WWWWx WwwwX WWWWx WwwwX xxxxX`, 30), 0, 5],
  [SPRIGS, 1, 2],
  [recolor(SPRIGS, 'py', 'ia'), 9, 0],
  [recolor(SPRIGS, 'py', 'qy'), 17, 2],
]);

const LEAVES = grid`
  ......llll......
  ...lllllgllg....
  ..llllglllgggg..
  .lllglllggglggG.
  .llllgggglgggGG.
  llgglggggggGggGG
  lgggggglgggggGGG
  gglgggggggGgGGGG
  ggggGgggGgGGGGhG
  .gGggGgGGGGGhGh.
  .GGGGGGGhGGhhhh.
  ..GhGGhGGhhhhh..
  ....hhhhhhhh....`;

const SHADED_LEAVES = recolor(LEAVES, 'lgG', 'gGh');

const TRUNK = grid`
  ..XXXXXX..
  ..XxxXXX..
  ..xWxxxX..
  ..xWxxxX..
  ..xWxXxX..
  ..xWxXxX..
  ..WWxxxX..
  ..WxxxxX..
  .xWxxxxXX.
  xWx.xxX.XX`;

export const TREE = compose(40, 46, [
  [TRUNK, 15, 36],
  [SHADED_LEAVES, 5, 24],
  [SHADED_LEAVES, 19, 24],
  [SHADED_LEAVES, 12, 26],
  [SHADED_LEAVES, 24, 17],
  [LEAVES, 0, 17],
  [LEAVES, 13, 17],
  [LEAVES, 21, 8],
  [LEAVES, 3, 8],
  [LEAVES, 11, 9],
  [LEAVES, 12, 1],
]);

export const BLOSSOM_TREE = recolor(TREE, 'lgGh', 'ipqr');

export const BUSH = compose(26, 16, [
  [SHADED_LEAVES, 10, 3],
  [LEAVES, 0, 3],
  [LEAVES, 6, 0],
  [grid`.p......i... ........... ......p..... i.........p.`, 5, 3],
]);

export const FLOWERS = [
  grid`.i..... iai..i. .i..iai .G...i. .....G.`,
  grid`....p.. ...pyp. .p..p.. pyp.G.. .p..... .G.....`,
  grid`l...l.. .l.l..l .G.G.l. ..G..G.`,
];

const CAT = [
  grid`
    .a...a........
    .aaaaA.aAaAa..
    aaaaaaaaAaAaA.
    aXaaXaAaaaaaaA
    iiapiaAaaaaaAA
    .iiiiAiiAAAAAA
    ....iaaAaaAAA.`,
  grid`
    .a...a.aAaAa..
    .aaaaAaaAaAaA.
    aaaaaaaaaaaaaA
    aXaaXaAaaaaaaA
    iiapiaAaaaaaAA
    .iiiiAiiAAAAAA
    .....iaAaaAAA.`,
];

const BASKET = grid`
  ..uuuuuuuuuuuu..
  .uBBBBBBBBBBBBw.
  uBbbbbbbbbbbbbBw
  uBbbbbbbbbbbbbBw
  wubbbbbbbbbbbbwW
  WwuwuwuwuwuwuwWx
  .WwWwWwWwWwWwWx.
  ..xxxxxxxxxxxx..`;

export const CAT_BASKET = CAT.map((cat) =>
  compose(16, 11, [
    [BASKET, 0, 3],
    [cat, 1, 1],
  ]),
);
