import type { Layer } from '@/lib/sprites/pixels';

// Head, torso and legs are apart so that a pose can swap or shift one and keep the others.

export const HEAD: Layer = {
  top: 5,
  rows: [
    '.....ssssss.....',
    '....sttsssss....',
    '...stsssssssS...',
    '...sssssssssS...',
    '...ssssssssss...',
    '..Sssossssosss..',
    '..SssossssossS..',
    '...srssmmssrs...',
    '....SssssssS....',
  ],
};

export const TORSO: Layer = {
  top: 14,
  rows: [
    '.....ooSSoo.....',
    '....lcwwwwcc....',
    '...lcccwwcccC...',
    '...cCccccccCC...',
    '...sCcccccCCs...',
  ],
};

export const LEGS: Layer = {
  top: 19,
  rows: [
    '.....pppppP.....', //
    '.....pP..pP.....',
    '.....pP..pP.....',
    '....bbb..bbb....',
  ],
};
