import { grid } from '@/lib/sprites/pixels';
import { compose, recolor, widen } from './picture';

export const COUCH = grid`
  ...qqqqqqqqqqqqq.qqqqqqqqqqqq.qqqqqqqqqqqqq...
  ..qqrrrrrrrrrrrrRqrrrrrrrrrrrRqrrrrrrrrrrrrR..
  ..qrrrrrrrrrrrrrRqrrrrrrrrrrrRqrrrrrrrrrrrrR..
  ..qrrrrrrRrrrrrrRqrrrrrRrrrrrRqrrrrrRrrrrrrR..
  ..qrryyaarrrrrrrRqrrrrrrrrrrrRqrrrrrssttrrrR..
  ..qryaaaaArrrrrrRqrrrrrrrrrrrRqrrrrsttttTrrR..
  .qqqyaaaaArrrrrrRrrrrrrrrrrrrRrrrrrsttttTRqqq.
  qqrrRaaaAARRRRRRRRRRRRRRRRRRRRRRRRRttttTTRqrrR
  qrrrRAAAARRRRRRRRRRRRRRRRRRRRRRRRRRRTTTTRRqrrR
  qrrrRqqqqqqqqqqqRqqqqqqqqqqqqRqqqqqqqqqqqRqrrR
  qrrrRqqqqqqqqqqrRqqqqqqqqqqqrRqqqqqqqqqqrRqrrR
  qrrrRqqqqqqqqqqrRqqqqqqqqqqqrRqqqqqqqqqqrRqrrR
  qrrrRqqqqqqqqqrrRqqqqqqqqqqrrRqqqqqqqqqrrRqrrR
  rrrrRrrrrrrrrrrrRrrrrrrrrrrrrRrrrrrrrrrrrRrrrR
  rRRRRrrrrrrrrrrrRrrrrrrrrrrrrRrrrrrrrrrrrRrRRR
  rRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR
  .RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR.
  ..xX......................................xX..`;

export const ARMCHAIR = grid`
  ...ssssssssss...
  ..ssttttttttTT..
  ..stttttttttTT..
  ..stttTttTttTT..
  ..stttttttttTT..
  ..stttttttttTT..
  sssTTTTTTTTTTsst
  sttTssssssssTstT
  sttTsssssssstttT
  sttTssssssstTttT
  sttTttttttttTttT
  tTTTttttttttTTTT
  tTTTTTTTTTTTTTTT
  .TTTTTTTTTTTTTT.
  .xX..........xX.`;

export const BEANBAG = grid`
  ......yyaa......
  ....yyaaaaaA....
  ...yaaaaaaaaA...
  ..yaaaAAAAaaaA..
  .yaaaAAaaAAaaAA.
  .yaaAaaaaaaAaaA.
  yaaaayyyyaaaaaAA
  yaaaaaaaaaaaaAAA
  aaaaaaaaaaaaAAAA
  .AaaaaaaaAAAAAA.
  ..AAAAAAAAAAAA..`;

export const CHAIR = grid`
  .bbbbbbbbbb.
  bcbbbbbbbbBB
  bbbbbbbbbbBB
  bbbbbbbbbbBB
  .BBBBBBBBBB.
  .j........j.
  bbbbbbbbbbbB
  bcbbbbbbbbbB
  bbbbbbbbbbbB
  BBBBBBBBBBBB
  .j........j.
  .k........k.`;

export const STOOL = grid`
  ..qqqqqr..
  .qqrrrrrR.
  .qrrrrrrR.
  .RrrrrrRR.
  ..RRRRRR..
  ..x.xx.x..
  ..xWWWWx..
  ..X....X..`;

const MUG = grid`iXXi. iiiei iiiei eeeE.`;
const PAPER = grid`iiiiie iEEEie iiiiie iEEiie iiiiie`;
const LAPTOP = grid`.kkkkkkkk. .kKKKKKKk. .kKKkKKKk. .kKKKKKKk. EeeeeeeeeE eEEEEEEEEe jjjjjjjjjj`;
const POSY = grid`.p.y. pypag .gGp. ..G.. .cbB. .bbB. .BBB.`;

const LOW_TABLE = grid`
  .uuuuuuuuuu.
  uwwwwwwwwwwW
  uwwwwwwwwwwW
  uwwwwwwwwwwW
  uwwwwwwwwwwW
  uwwwwwwwwwwW
  uuuuuuuuuuuW
  WWWWWWWWWWWW
  .xXXXXXXXXx.
  .xx......xx.
  .XX......XX.`;

export const COFFEE_TABLE = compose(36, 14, [
  [widen(LOW_TABLE, 36), 0, 3],
  [MUG, 5, 4],
  [POSY, 16, 0],
  [recolor(PAPER, 'ieE', 'bBc'), 25, 4],
]);

export const CAFE_TABLE = compose(16, 18, [
  [
    grid`
      ....iiiiiiii....
      ..iiiiiiiiiiie..
      .iiiiiiiiiiiiee.
      iiiiiiiiiiiiiiee
      iiiiiiiiiiiiieee
      EeiiiiiiiiiieeeE
      .EEeeeeeeeeeeEE.
      ...EEEEEEEEEE...
      .......kK.......
      .......jk.......
      .......jk.......
      .....jjkkKK.....
      ....kkkKKKKK....`,
    0,
    5,
  ],
  [POSY, 6, 2],
]);

const BOARD_TABLE = [
  ...grid`...uuuuuuuuuu... .uuwwwwwwwwwwww. uwwwwwwwwwwwwwwW uwwWWWWWWWWWWwwW`,
  ...Array<string>(15).fill('uwWwwwwwwwwwwuwW'),
  ...grid`
    uwwuuuuuuuuuuwwW
    uwwwwwwwwwwwwwwW
    WuuwwwwwwwwwwuuW
    xWWuuuuuuuuuuWWx
    .xxWWWWWWWWWWxx.
    ...xxxxxxxxxx...
    ...XX......XX...
    ...xX......xX...
    ...xX......xX...`,
];

export const MEETING_TABLE = compose(78, 30, [
  [widen(BOARD_TABLE, 78), 0, 2],
  [PAPER, 7, 8],
  [MUG, 17, 7],
  [POSY, 36, 8],
  [PAPER, 64, 7],
  [LAPTOP, 18, 14],
  [LAPTOP, 50, 14],
  [recolor(MUG, 'ieE', 'qrR'), 65, 16],
  [recolor(PAPER, 'ieE', 'yaA'), 47, 7],
]);
