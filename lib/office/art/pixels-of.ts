import { outline, paint, type Pixels } from '@/lib/sprites/pixels';
import { OFFICE_PALETTE, type Picture } from './picture';

/** A little softer than the characters', so that they stand out from the furniture. */
const OUTLINE = '#40303f';

/** A picture's colours. Its outline makes it one pixel larger on every side. */
export function pixelsOf({ rows, palette = OFFICE_PALETTE, bare }: Picture): Pixels {
  const margin = bare ? 0 : 1;
  const size = {
    width: Math.max(...rows.map((row) => row.length)) + 2 * margin,
    height: rows.length + 2 * margin,
  };
  const pixels = paint(
    size,
    [{ top: margin, rows: rows.map((row) => '.'.repeat(margin) + row) }],
    palette,
  );
  return bare ? pixels : outline(pixels, OUTLINE);
}
