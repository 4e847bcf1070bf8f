export const COLORS = [
  'red',
  'orange',
  'yellow',
  'green',
  'teal',
  'blue',
  'indigo',
  'purple',
  'pink',
  'slate',
] as const;
export const HAIR_STYLES = ['short', 'spiky', 'bob', 'long', 'curly', 'bun', 'bald'] as const;
export const HAIR_COLORS = ['black', 'brown', 'auburn', 'blond', 'silver', 'blue', 'pink'] as const;
export const SKINS = ['porcelain', 'peach', 'olive', 'tan', 'brown', 'deep'] as const;
export const ACCESSORIES = [
  'hard_hat',
  'top_hat',
  'crown',
  'cap',
  'party_hat',
  'glasses',
  'headphones',
  'cape',
  'scarf',
] as const;

export type Appearance = {
  color: (typeof COLORS)[number];
  hair: (typeof HAIR_STYLES)[number];
  hair_color: (typeof HAIR_COLORS)[number];
  skin: (typeof SKINS)[number];
  accessory: (typeof ACCESSORIES)[number] | null;
};

// Hats and capes say something about their wearer, so only a person hands them out.
const EVERYDAY_ACCESSORIES = [null, null, null, 'glasses', 'headphones', 'scarf'] as const;

/** FNV-1a, with a final mix so that similar handles get unrelated looks. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 0x01000193);
  return Math.imul(value ^ (value >>> 15), 0x2c1b3c6d) >>> 8;
}

/** The full look of a teammate: what was chosen, and the rest derived from the handle. */
export function appearanceOf(handle: string, chosen?: Partial<Appearance> | null): Appearance {
  const pick = <Choice>(part: string, choices: readonly Choice[]): Choice =>
    choices[hash(`${part}:${handle}`) % choices.length] as Choice;
  return {
    color: chosen?.color ?? pick('color', COLORS),
    hair: chosen?.hair ?? pick('hair', HAIR_STYLES),
    hair_color: chosen?.hair_color ?? pick('hair_color', HAIR_COLORS),
    skin: chosen?.skin ?? pick('skin', SKINS),
    accessory:
      chosen?.accessory === undefined ? pick('accessory', EVERYDAY_ACCESSORIES) : chosen.accessory,
  };
}
