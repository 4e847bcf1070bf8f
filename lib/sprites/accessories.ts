import type { Appearance } from '@/lib/sprites/appearance';
import type { Layer } from '@/lib/sprites/pixels';

type Accessory = {
  front: Layer;
  behind?: Layer;
  /** A hat hides the hair above this row. */
  hairFrom?: number;
};

export const ACCESSORY_ART: Record<NonNullable<Appearance['accessory']>, Accessory> = {
  hard_hat: {
    hairFrom: 8,
    front: {
      top: 2,
      rows: [
        '.......yg.......',
        '....ggGygGgg....',
        '...gyyGygGggG...',
        '..ggygGygGgggG..',
        '..gggggggggggG..',
        '.yyyggggggggGGG.',
        '...oooooooooo...',
      ],
    },
  },
  top_hat: {
    hairFrom: 7,
    front: {
      top: 1,
      rows: [
        '....jjkkkkkK....',
        '....jkkkkkkK....',
        '....jkkkkkkK....',
        '....jkkkkkkK....',
        '....lccccccC....',
        '.jjkkkkkkkkkkKK.',
        '..KKKKKKKKKKKK..',
      ],
    },
  },
  crown: {
    hairFrom: 5,
    front: {
      top: 1,
      rows: [
        '...y...yy...g...',
        '...yg..gg..gg...',
        '...yggggggggG...',
        '...gWggaaggWG...',
        '...GGGGGGGGGG...',
      ],
    },
  },
  cap: {
    hairFrom: 7,
    front: {
      top: 3,
      rows: [
        '.....cccccc.....',
        '...cllcwwcccC...',
        '..clcccwwccccC..',
        '..cccccccccccC..',
        '.lllllllllCCCC..',
        '..ooooooooo.....',
      ],
    },
  },
  party_hat: {
    hairFrom: 4,
    front: {
      top: 0,
      rows: [
        '.......yg.......',
        '.......aA.......',
        '......owwo......',
        '......waaA......',
        '.....oaawWo.....',
        '....oawwaaAo....',
        '....oygygygo....',
      ],
    },
  },
  glasses: {
    front: {
      top: 9,
      rows: [
        '....kkk..kkk....', //
        '..kkwoWkkwoWkk..',
        '....WoW..WoW....',
      ],
    },
  },
  headphones: {
    front: {
      top: 3,
      rows: [
        '.....wwwwww.....',
        '...wwKKKKKKWW...',
        '..wK........KW..',
        '..w..........W..',
        '..w..........W..',
        '..k..........k..',
        '.lck........kcC.',
        '.lck........kcC.',
        '.cCk........kCC.',
        '..k..........k..',
      ],
    },
  },
  cape: {
    behind: {
      top: 15,
      rows: [
        '...aaaaaaaaaa...',
        '..aAAAAAAAAAAa..',
        '..aAAAAAAAAAAa..',
        '.aaAAAAAAAAAAaa.',
        '.aaAAAAAAAAAAaa.',
        '.aaAAAAAAAAAAaa.',
        '.aa.A......A.aa.',
      ],
    },
    front: {
      top: 14,
      rows: [
        '....aa....aa....', //
        '...aaaaygaaaa...',
      ],
    },
  },
  scarf: {
    front: {
      top: 14,
      rows: [
        '....aaaaaaaA....',
        '....AaaaaaAA....',
        '.........aA.....',
        '.........ww.....',
        '.........aA.....',
      ],
    },
  },
};
