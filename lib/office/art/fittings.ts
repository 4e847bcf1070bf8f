import { grid } from '@/lib/sprites/pixels';
import { compose, recolor, widen } from './picture';

export const BOOKSHELF = grid`
  ...lg.....................
  ..lgGg.g..........yaaA....
  .g.gGGgG.........a.aA.A...
  .G.ieeE.G..........aA.....
  .G.ieEE...........xxxX....
  uuuuuuuuuuuuuuuuuuuuuuuuuu
  wGwwwwwwwwwwwwwwwwwwwwwwwW
  WWWWWWWWWWWWWWWWWWWWWWWWWx
  WXXXXXXXXXXXXXXXXXXXXXXXXx
  WXrRXXXaAXXXXXXXXXtTXXvXXx
  WXrRbBXaAieXXXXXXXtTqrvXXx
  WXyybBtyyietTXXbBXssqrvaAx
  WXrRcctaAEEtTXbBXXtTqrpaAx
  WXrRbBtaAietTbBXXXtTqrvaAx
  WwwwwwwwwwwwwwwwwwwwwwwwwW
  WXXXXXXXXXXXXXXXXXXXXXXXXx
  WXXXXXXXXXXXgGXXXbBXXXieXx
  WXiiiiiXXXvXgGrRXbBaAXieXx
  WXicbciXXXvqllrRtccaArEEXx
  WXiglGiXXXpqgGyytbBaArieXx
  WXiiiiiXXXvqgGrRtbBaArieXx
  WwwwwwwwwwwwwwwwwwwwwwwwwW
  WxxxxxxxxxxxxxxxxxxxxxxxxX
  WxWWWWWWWWWWxxWWWWWWWWWWxX
  WxWWWWWWWWaWxxWaWWWWWWWWxX
  WxWWWWWWWWWWxxWWWWWWWWWWxX
  xxxxxxxxxxxxxxxxxxxxxxxxxX
  XX......................XX`;

export const CABINET = grid`
  ..iiiiie....
  ..aaaaaaA...
  eeiiiiiieeeE
  eeeeeeeeeeeE
  EEEEEEEEEEEj
  jjjjjjjjjjjk
  jEEEEEEEEEjk
  jEEEiiiEEEjk
  jEEEkkkEEEjk
  jEEEEEEEEEjk
  jjjjjjjjjjjk
  jEEEEEEEEEjk
  jEEEiiiEEEjk
  jEEEkkkEEEjk
  jEEEEEEEEEjk
  kkkkkkkkkkkK`;

export const PRINTER = grid`
  ....iiiiii....
  ....iEEEii....
  .eeeiiiiiieeE.
  eiiikkkkkkiiiE
  eeeeeeeeeelerE
  EEEEEEEEEEEEEj
  EEKKKKKKKKKKEj
  EEEEiiiiiiEEEj
  uuuuiiiiieuuuu
  wwwwwwwwwwwwwW
  xxxxxxxxxxxxxX
  xXXXXXXXXXXXxX
  xXiiiieXmmMXxX
  xXeeeeEXmmMXxX
  xxxxxxxxxxxxxX
  XX..........XX`;

const RACK_UNIT = grid`kjjjjjjjjjjjjK kj1j2jKKKKKKjK kkkkkkkkkkkkkK kKKKKKKKKKKKKK`;

export const SERVER_RACK = ['lbkl', 'kllb', 'lkba'].map((lights) => [
  ...grid`EEEEEEEEEEEEEj jjjjjjjjjjjjjk jjjjjjjjjjjjjk kKKKKKKKKKKKKK`,
  ...[0, 1, 2, 0, 2].flatMap((unit) => recolor(RACK_UNIT, '12', lights.slice(unit))),
  ...grid`kkkkkkkkkkkkkK KK..........KK`,
]);

const COUNTER = grid`
  iiiiiiiiiiiiiiii
  ieeeeeeeeeeeeeee
  ieeeeeeeeeeeeeee
  ieeeeeeeeeeeeeee
  ieeeeeeeeeeeeeee
  iiiiiiiiiiiiiiii
  EEEEEEEEEEEEEEEE
  TTTTTTTTTTTTTTTT
  TssssssTTssssssT
  TstttttTTstttttT
  TstttatTTsattttT
  TstttatTTsattttT
  TstttttTTstttttT
  TTTTTTTTTTTTTTTT
  KKKKKKKKKKKKKKKK`;

const ESPRESSO = grid`
  ..oiio.oiio...
  .oooooooooooo.
  oqqqqqqqqqqqro
  oqrrrrrrrrrrRo
  orEiErrlryrrRo
  oRRRRRRRRRRRRo
  orKKjEKKjEKKRo
  orKKKxKKKKKKRo
  orKKiiiKKKKKRo
  orKKiieKKKKKRo
  oEEEEEEEEEEEjo
  .oooooooooooo.`;

const DOUGHNUTS = grid`...ppp..... ..pp.pxxx.. ..upppx.xx. .iiuuuxxxui ..EEEEEEEE.`;
const STEAM = [grid`.i. i.. .i.`, grid`i.. .i. ...`];

export const COFFEE_BAR = STEAM.map((steam) =>
  compose(32, 26, [
    [COUNTER, 0, 11],
    [COUNTER, 16, 11],
    [ESPRESSO, 2, 4],
    [DOUGHNUTS, 19, 11],
    [steam, 5, 0],
  ]),
);

export const FRIDGE = [
  ...grid`.iiiiiiiiiiii. iiiiiiiiiiiiie mmmmmmmmmmmmmM MMMMMMMMMMMMMM`,
  ...grid`
    immmmmmmmmmmmM
    imjmmmmmmrmmmM
    imjmmmmmiiimmM
    imjmmmmmiEimmM
    immmmmmmiiimmM
    immmmmmmmmmmmM
    WWWWWWWWWWWWWW
    immmmmmmmmmmmM
    imjmmmbmmmmmmM
    imjmmyyymmgmmM
    imjmmyAymmmmmM
    imjmmyyymmmmmM`,
  ...Array<string>(7).fill('immmmmmmmmmmmM'),
  ...grid`MMMMMMMMMMMMMM .kK........kK.`,
];

const COOLER = grid`
  ..cccccb..
  .cicccbbB.
  .cibbbbbB.
  .cibb1bbB.
  .bbbbbbBB.
  .cibbb2bB.
  .cbbbbbbB.
  ..bbbbBB..
  ...bbBB...
  iiiiiiiiie
  ieeeeeeeeE
  ieKKKKKKeE
  ieKrKKbKeE
  ieKKKKKKeE
  ieKKKKiKeE
  iejjjjjjeE
  ieeeeeeeeE
  ieeeeeeeeE
  ieEEEEEEeE
  ieeeeeeeeE
  EEEEEEEEEj`;

export const WATER_COOLER = ['bb', 'bi', 'ib', 'bb'].map((bubbles) =>
  recolor(COOLER, '12', bubbles),
);

const CABINET_GAME = grid`
  vvvvvvvvvvvvvv
  vayaypyapyayaK
  vvvvvvvvvvvvvK
  vKKKKKKKKKKKKK
  vKooooooooooKK
  vKo1o2o1o2ooKK
  vKooooooooooKK
  vKoooo3oooooKK
  vKooooo4ooooKK
  vKooosssooooKK
  vKKKKKKKKKKKKK
  pvvrvvvvvvvvvK
  pvvKvvvavbvvvK
  ppppppppppppvK
  KKKKKKKKKKKKKK
  vvvvvvvvvvvvvK
  vpvvvvvvvvvpvK
  vvpvvKKKKvpvvK
  vvvpvKaaKpvvvK
  vvvvvKKKKvvvvK
  vvvvvvvvvvvvvK
  KKKKKKKKKKKKKK`;

export const ARCADE = ['loyo', 'looy', 'olyo', 'oloo'].map((dots) =>
  recolor(CABINET_GAME, '1234', dots),
);

export const FLOOR_LAMP = [
  ...grid`...yyyyya... ..yiyyyyya.. ..yiyyyyya.. .yiyyyyyyaa. .yyyyyyyyaa. yyyyyyyyyaaa AaaaaaaaaaAA`,
  ...Array<string>(15).fill('.....Wx.....'),
  ...grid`...WWWxxx... ..xxxxxXXX..`,
];

const TANK = widen(
  grid`
    kkkkkkkk
    KKKKKKKK
    cccccccc
    cbbbbbbB
    cbbbbbbB
    cbbbbbbB
    cbbbbbbB
    cbbbbbbB
    cBBBBBBB
    cBBBBBBB
    cmmmmmmM
    KKKKKKKK
    uuuuuuuw
    WWWWWWWx
    WxxxxxxX
    WxWWWWxX
    WxWWWWxX
    xxxxxxxX
    XX....XX`,
  28,
);
const WEED = grid`.l... .g..l g..g. .g.G. .GG.. ..G..`;

export const AQUARIUM = [0, 1, 2, 3, 3, 2, 1, 0].map((swum, frame) =>
  compose(28, 19, [
    [TANK, 0, 0],
    [WEED, 2, 4],
    [WEED, 21, 4],
    [frame < 4 ? grid`r.qq. .qqqo r.rr.` : grid`.qq.r oqqq. .rr.r`, 7 + swum, 4],
    [frame < 4 ? grid`ya.a aaa.` : grid`a.ay .aaa`, 18 - swum, 7],
    [['i'], 19, 6 - (frame % 4)],
  ]),
);
