import type { Appearance } from '@/lib/sprites/appearance';
import type { Palette } from '@/lib/sprites/pixels';

type Ramp = readonly [light: string, base: string, shade: string];

export const OUTLINE = '#2b2139';

export const CLOTH_RAMPS: Record<Appearance['color'], Ramp> = {
  red: ['#ff8a7a', '#e5484d', '#a92f48'],
  orange: ['#ffb86b', '#f5822a', '#c2542a'],
  yellow: ['#ffec8f', '#f6c72f', '#cc8f24'],
  green: ['#93e08a', '#46b15c', '#2a7d55'],
  teal: ['#84e8d4', '#22b3a6', '#1a7a85'],
  blue: ['#8fcbff', '#3d8ff0', '#2f5dbd'],
  indigo: ['#a3a8ff', '#6366e8', '#4541ab'],
  purple: ['#d5a3fa', '#a05ce0', '#6f3cab'],
  pink: ['#ffb3d6', '#f06eaa', '#bb4488'],
  slate: ['#b4c0d4', '#74829e', '#4d5775'],
};

export const HAIR_RAMPS: Record<Appearance['hair_color'], Ramp> = {
  black: ['#6b6485', '#443d59', '#342c47'],
  brown: ['#ad7a4e', '#7f5136', '#5a362c'],
  auburn: ['#f08f52', '#c85a32', '#8f3a2b'],
  blond: ['#fff0a8', '#f2c85b', '#c8923c'],
  silver: ['#ffffff', '#d3d6e3', '#9c9fb8'],
  blue: ['#8fd3f7', '#4a97db', '#3563ab'],
  pink: ['#ffd0e3', '#f78fba', '#c85f97'],
};

export const SKIN_RAMPS: Record<Appearance['skin'], Ramp> = {
  porcelain: ['#fff3ea', '#ffe3d1', '#eebba8'],
  peach: ['#ffe2c4', '#fbc9a2', '#e0a07e'],
  olive: ['#f0cf9f', '#dfb581', '#ba8b5e'],
  tan: ['#e3ad7c', '#cf9261', '#a86c48'],
  brown: ['#bf875c', '#a66d46', '#824f36'],
  deep: ['#9a6849', '#805239', '#613a2c'],
};

const BLUSH: Record<Appearance['skin'], string> = {
  porcelain: '#ffb3ad',
  peach: '#f79f8f',
  olive: '#e39674',
  tan: '#d6775c',
  brown: '#b85c48',
  deep: '#9c4c40',
};

/** The letters that character art is drawn with. A capital is the shade of its small letter. */
export function paletteOf(appearance: Appearance): Palette {
  const [l, c, C] = CLOTH_RAMPS[appearance.color];
  const [i, h, H] = HAIR_RAMPS[appearance.hair_color];
  const [t, s, S] = SKIN_RAMPS[appearance.skin];
  // A scarf or cape has to stand out from the shirt under it.
  const isWarm = ['red', 'orange', 'pink'].includes(appearance.color);
  const [, a, A] = CLOTH_RAMPS[isWarm ? 'teal' : 'red'];
  const [y, g, G] = CLOTH_RAMPS.yellow;
  return {
    ...{ l, c, C },
    ...{ i, h, H },
    ...{ t, s, S, r: BLUSH[appearance.skin] },
    ...{ a, A },
    ...{ y, g, G },
    ...{ j: '#77739a', k: '#4a4563', K: '#37324d' },
    ...{ p: '#505c8a', P: '#3c4469', b: '#8a5a3c' },
    ...{ o: OUTLINE, m: '#8f3f45', w: '#ffffff', W: '#cfe6f5' },
  };
}
