import type { Appearance } from '@/lib/sprites/appearance';
import type { Layer } from '@/lib/sprites/pixels';

export const HAIR: Record<Appearance['hair'], Layer> = {
  short: {
    top: 4,
    rows: [
      '.....hhhhhh.....',
      '...hhiiihhhhh...',
      '..hhihhhhhhhhH..',
      '..hhhhhhhHhhHH..',
      '..hhHHHHSSSHHH..',
      '..HHSSSS....SH..',
    ],
  },
  spiky: {
    top: 2,
    rows: [
      '.....h...h......',
      '..h..ih.hih.h...',
      '..hhhihhhihhh...',
      '...hihhhhhhhhhH.',
      '.hhhhhhhhhhhhH..',
      '..hhHhhHHhhHHH..',
      '..hHSHhSSHhSHH..',
      '..H..SS...S..H..',
    ],
  },
  bob: {
    top: 4,
    rows: [
      '.....hhhhhh.....',
      '...hhhhhhhhhh...',
      '..hhiihiiihhhH..',
      '..hihhhhhhhhhH..',
      '.hhhHHHHHHHHhhH.',
      '.hhHSSSSSSSSHhH.',
      '.hhH........HhH.',
      '.hh..........hH.',
      '.hH..........HH.',
      '..HH........HH..',
    ],
  },
  long: {
    top: 4,
    rows: [
      '.....hhhhhh.....',
      '...hhiihHhhhh...',
      '..hhiihhHhhihH..',
      '..hihhhHSHhhhH..',
      '..hhhHHS.SHHhH..',
      '.hhhHSS...SSHhH.',
      '.hhH.........hH.',
      '.hh..........hH.',
      '.ih..........hH.',
      '.ihH........HhH.',
      '.hhHH......HHhH.',
      '.hhH........HhH.',
      '..H..........H..',
    ],
  },
  curly: {
    top: 2,
    rows: [
      '.....hh..hh.....',
      '...hhiihhihhh...',
      '..hihhhHhhhihH..',
      '.hihhHhhihhhhHH.',
      '.hhhihhhhhHhihH.',
      '..hhhhHhhHhhhH..',
      '.hhHHHSHHSHHHhH.',
      '.hHHSS.SS.SSHHH.',
      '..H..........H..',
    ],
  },
  bun: {
    top: 1,
    rows: [
      '......iihh......',
      '.....hihhhH.....',
      '......hHHH......',
      '.....occCCo.....',
      '...hhiihhhhhh...',
      '..hhihhhhhhhhH..',
      '..hhhhHHHHhhhH..',
      '..hhHHSSSSHHhH..',
      '..hHS......SHH..',
    ],
  },
  bald: {
    top: 8,
    rows: [
      '..h..........H..', //
      '..hH........HH..',
    ],
  },
};
