import { grid } from '@/lib/sprites/pixels';
import type { Mark } from '../occupant';
import type { Picture } from './picture';

/** Each has an outline and a sign of its own, so that none depends on its colour. */
export const MARKS: Record<Mark, Picture> = {
  waiting: {
    rows: grid`
      xxxxxxxxx
      .ccccccc.
      .caaaaac.
      ..caaac..
      ...cac...
      ...cac...
      ..ccacc..
      .ccaaacc.
      .aaaaaaa.
      xxxxxxxxx`,
  },
  approval: {
    rows: grid`
      ..vvvvvvvv..
      .vvviiiivvv.
      vvviivviivvv
      vvvvvvviivvv
      vvvvvviivvvv
      vvvvviivvvvv
      vvvvvvvvvvvv
      .vvvviivvvv.
      ..vvvvvvvv..
      .....vv.....`,
  },
  failed: {
    rows: grid`
      .....rr.....
      ....rrrr....
      ....riir....
      ...rriirr...
      ...rriirr...
      ..rrriirrr..
      ..rrrrrrrr..
      .rrrriirrrr.
      rrrrriirrrrr
      RRRRRRRRRRRR`,
  },
  stale: {
    rows: grid`
      q...q....ee
      .q.q.....ee
      ..q...ee.ee
      .q.q..ee.ee
      q...q.ee.ee
      ......ee.ee
      ...ee.ee.ee
      ...ee.ee.ee
      ee.ee.ee.ee`,
  },
  paused: { rows: Array<string>(8).fill('iie..iie') },
};

export const SNORES: Picture[] = [
  { rows: grid`iiii ..i. .i.. iiii` },
  { rows: grid`iiiii ...i. ..i.. .i... iiiii` },
];

export const SMALL_TALK: Picture[] = ['kiiii', 'kikii', 'kikik'].map((dots) => ({
  rows: ['.iiiiiii.', 'iiiiiiiii', `ii${dots}ii`, 'iiiiiiiii', '.iiiiiii.', '..ii.....'],
}));

export const POINTER: Picture = { rows: grid`yyyyyya .yaaaA. ..yaA.. ...A...` };
