import { outline, paint, type Pixels } from '@/lib/sprites/pixels';
import { INK, OFFICE_PALETTE, type Picture } from './picture';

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
  return bare ? pixels : outline(pixels, `${INK}d9`);
}
