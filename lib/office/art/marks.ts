import { grid } from '@/lib/sprites/pixels';
import type { Mark } from '../occupant';
import { compose, recolor, type Picture } from './picture';

const BALLOON = grid`
  ..iiiiiiiii..
  .ii1111111ii.
  ii111111111ii
  i11111111111i
  i11111111111i
  i11111111111i
  i11111111111i
  i11111111111i
  i11111111111i
  ii111111111ii
  .ii1111111ii.
  ..iiiiiiiii..
  .....iii.....
  ......i......`;

const balloon = (color: string, sign: string[]): Picture => ({
  rows: compose(13, 14, [
    [recolor(BALLOON, '1', color), 0, 0],
    [sign, 3, 2],
  ]),
});

/** Each has a sign of its own, so that none depends on its colour. */
export const MARKS: Record<Mark, Picture> = {
  waiting: balloon('a', grid`XXXXXXX .XiiiX. ..XiX.. ...X... ..X.X.. .X.i.X. .XiiiX. XXXXXXX`),
  approval: balloon('v', grid`..iiii. .ii..ii .....ii ....ii. ...ii.. ....... ...ii.. ...ii..`),
  failed: balloon('r', grid`....... ii...ii .ii.ii. ..iii.. ..iii.. .ii.ii. ii...ii`),
  stale: balloon('k', grid`..iii.. .iii... iii.... iii.... iii.... iiii..i .iiiiii ..iiii.`),
  paused: balloon('B', ['', ...Array<string>(6).fill('.ii.ii.')]),
};

export const SNORES: Picture[] = [
  { rows: grid`iiii ..i. .i.. iiii` },
  { rows: grid`iiiii ...i. ..i.. .i... iiiii` },
];

export const SMALL_TALK: Picture[] = ['kiiii', 'kikii', 'kikik'].map((dots) => ({
  rows: ['.iiiiiii.', 'iiiiiiiii', `ii${dots}ii`, 'iiiiiiiii', '.iiiiiii.', '..ii.....'],
}));

export const POINTER: Picture = { rows: grid`yyyyyya .yaaaA. ..yaA.. ...A...` };
