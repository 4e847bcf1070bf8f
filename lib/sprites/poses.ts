import type { Appearance } from '@/lib/sprites/appearance';
import { LEGS, TORSO } from '@/lib/sprites/body';
import { CHARACTER_SIZE } from '@/lib/sprites/character';
import { accessoryOf, hairOf, headOf, redraw, type View } from '@/lib/sprites/facings';
import { OUTLINE, paletteOf } from '@/lib/sprites/palette';
import { grid, mirror, outline, paint, type Layer, type Pixels } from '@/lib/sprites/pixels';

export type Facing = 'down' | 'up' | 'left' | 'right';
export type Pose = 'idle' | 'walk' | 'type' | 'coffee' | 'chat' | 'sleep';
/** At a desk, the desk hides the legs. */
export type Posture = 'standing' | 'seated' | 'desk';

export interface Stance {
  pose: Pose;
  facing: Facing;
  posture: Posture;
}

interface Frame {
  /** How far the head sinks. */
  nod?: number;
  eyesShut?: boolean;
  talking?: boolean;
  stride?: 0 | 1;
  hands?: keyof typeof HANDS;
}

const chest = (rows: string[]): Layer => ({ top: 14, rows });
const legs = (rows: string[]): Layer => ({ top: 19, rows });

const SIDE_TORSO = chest(
  grid`......oSSo...... .....lcccww..... .....lcCccc..... .....ccCccC..... .....CcsCcC.....`,
);
const SIDE_LEGS = legs(grid`......pppP...... ......ppP....... ......ppP....... ......bbbb......`);
const SEATED_LEGS = legs(grid`....ppppppPP.... ....bbb..bbb....`);
const STRIDES = {
  front: [
    legs(grid`.....pppppP..... .....pP..pP..... .....pP..bbb.... ....bbb.........`),
    legs(grid`.....pppppP..... .....pP..pP..... ....bbb..pP..... .........bbb....`),
  ],
  side: [
    legs(grid`......pppP...... .....PP.pp...... ....PP...pp..... ....bb...bbb....`),
    legs(grid`......pppP...... .....pp.PP...... ...bpp...PP..... ...b.....bbb....`),
  ],
};

const HANDS = {
  leftKey: {
    top: 17,
    rows: grid`...cC......CC... ...cC.....tsC... ....ts....sS.... ....sS..........`,
  },
  rightKey: {
    top: 17,
    rows: grid`...cC......CC... ...cts.....CC... ....sS....ts.... ..........sS....`,
  },
  folded: { top: 16, rows: grid`..lcc......ccC.. .lccccc..ccccCC. .cCCCCssssCCCCC.` },
  mug: { top: 15, rows: grid`.........obbbo.. .........owwWww. ........sowwWow. .........owWWw..` },
  sip: { top: 12, rows: grid`......owwWo..... ......owwWws.... ......owWWosC... .......ooo......` },
  wave: {
    top: 13,
    rows: grid`.............ts. .............sS. ............cC.. ...........cC...`,
  },
} satisfies Record<string, Layer>;

const hold = (frame: Frame, count: number): Frame[] => Array<Frame>(count).fill(frame);

/** Played at four frames a second. */
export const ANIMATIONS: Record<Pose, Frame[]> = {
  idle: [...hold({}, 5), ...hold({ nod: 1 }, 3), ...hold({}, 3), { eyesShut: true }],
  walk: [{ stride: 0, nod: 1 }, {}, { stride: 1, nod: 1 }, {}],
  type: [
    { hands: 'leftKey' },
    { hands: 'rightKey' },
    { hands: 'leftKey', nod: 1 },
    { hands: 'rightKey', nod: 1 },
  ],
  coffee: [...hold({ hands: 'mug' }, 5), ...hold({ hands: 'sip', eyesShut: true }, 3)],
  chat: [
    { talking: true },
    {},
    { talking: true, hands: 'wave' },
    { hands: 'wave' },
    {},
    { nod: 1 },
  ],
  sleep: [
    ...hold({ nod: 2, eyesShut: true, hands: 'folded' }, 4),
    ...hold({ nod: 3, eyesShut: true, hands: 'folded' }, 4),
  ],
};

const EYES = 10;
const MOUTH = 12;

function faceOf(view: View, { eyesShut, talking }: Frame): Layer {
  return redraw(headOf(view), (row, y) => {
    if (eyesShut && y === EYES) return row.replace(/o/g, 's');
    if (eyesShut && y === EYES + 1) return row.replace('so', 'oo').replace(/sos/, 'soo');
    if (talking && y === MOUTH + 1 && view !== 'back')
      return view === 'side' ? `${row.slice(0, 11)}m` : `${row.slice(0, 7)}mm${row.slice(9)}`;
    return row;
  });
}

function legsOf(view: View, posture: Posture, { stride }: Frame): Layer | undefined {
  if (posture === 'desk') return undefined;
  if (posture === 'seated') return SEATED_LEGS;
  if (stride !== undefined) return STRIDES[view === 'side' ? 'side' : 'front'][stride];
  return view === 'side' ? SIDE_LEGS : LEGS;
}

const VIEWS: Record<Facing, View> = { down: 'front', up: 'back', left: 'side', right: 'side' };
const TORSOS: Record<View, Layer> = {
  front: TORSO,
  side: SIDE_TORSO,
  back: redraw(TORSO, (row) => row.replace(/w/g, 'c')),
};

export function drawPose(appearance: Appearance, stance: Stance, frame: Frame): Pixels {
  const view = VIEWS[stance.facing];
  const { behind, front } = accessoryOf(appearance, view);
  const head = [faceOf(view, frame), ...hairOf(appearance, view), front].map(
    (layer) => layer && { ...layer, top: layer.top + (frame.nod ?? 0) },
  );
  const layers = [
    stance.posture === 'standing' ? behind : behind && { ...behind, rows: behind.rows.slice(0, 4) },
    legsOf(view, stance.posture, frame),
    TORSOS[view],
    ...head,
    frame.hands && view !== 'back' ? HANDS[frame.hands] : undefined,
  ].filter((layer) => layer !== undefined);
  const pixels = outline(paint(CHARACTER_SIZE, layers, paletteOf(appearance)), OUTLINE);
  return stance.facing === 'left' ? mirror(pixels) : pixels;
}
