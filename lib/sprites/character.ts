import { ACCESSORY_ART } from '@/lib/sprites/accessories';
import type { Appearance } from '@/lib/sprites/appearance';
import { HEAD, LEGS, TORSO } from '@/lib/sprites/body';
import { HAIR } from '@/lib/sprites/hair';
import { OUTLINE, paletteOf } from '@/lib/sprites/palette';
import { outline, paint, type Layer, type Pixels } from '@/lib/sprites/pixels';

export const CHARACTER_SIZE = { width: 16, height: 24 };

function cutAbove(layer: Layer, row: number): Layer {
  const hidden = Math.max(0, row - layer.top);
  return { top: layer.top + hidden, rows: layer.rows.slice(hidden) };
}

/** A character standing and facing the viewer. */
export function drawCharacter(appearance: Appearance): Pixels {
  const accessory = appearance.accessory ? ACCESSORY_ART[appearance.accessory] : undefined;
  const hair = cutAbove(HAIR[appearance.hair], accessory?.hairFrom ?? 0);
  const layers = [accessory?.behind, LEGS, TORSO, HEAD, hair, accessory?.front].filter(
    (layer) => layer !== undefined,
  );
  return outline(paint(CHARACTER_SIZE, layers, paletteOf(appearance)), OUTLINE);
}

/** Head and shoulders, as a square. */
export function drawPortrait(appearance: Appearance): Pixels {
  return drawCharacter(appearance).slice(1, 1 + CHARACTER_SIZE.width);
}
