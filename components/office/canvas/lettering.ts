import { INK } from '@/lib/office/art/picture';
import { bake, fill, penOf, type Pen } from './bitmaps';

const LOOKS = {
  sign: { paper: '#fbf0d5', ink: '#4a3340', edge: INK, size: 11, weight: 700 },
  plate: { paper: '#3b2f4a', ink: '#f6ecdc', edge: INK, size: 11, weight: 600 },
  lit: { paper: '#ffe48f', ink: INK, edge: INK, size: 11, weight: 600 },
  chosen: { paper: '#ffffff', ink: INK, edge: '#e8500f', size: 11, weight: 700 },
  tag: { paper: '#2b2139b3', ink: '#ffffff', edge: '#00000000', size: 10, weight: 500 },
  caption: { paper: '#fffaf0', ink: '#3a2f48', edge: INK, size: 11, weight: 500 },
  speech: { paper: '#ffffff', ink: INK, edge: INK, size: 12, weight: 500 },
};
export type Look = keyof typeof LOOKS;

const MOST_KEPT = 2000;
const DETAIL_SIZE = 9;
const PADDING = 5;
const graphemes = new Intl.Segmenter();

/** Breaks text into lines no wider than `width`, and ends with an ellipsis if some is left over. */
function wrap(pen: Pen, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const { segment } of graphemes.segment(text.replace(/\s+/g, ' ').trim())) {
    if (pen.measureText(line + segment).width > width) {
      if (lines.length + 1 === most)
        return [...lines, `${[...line].slice(0, -1).join('').trimEnd()}…`];
      const cut = segment === ' ' ? line.length : line.lastIndexOf(' ') + 1 || line.length;
      lines.push(line.slice(0, cut).trimEnd());
      line = line.slice(cut);
    }
    line = (line + segment).trimStart();
  }
  return [...lines, line];
}

/** Labels in the page's own font, so that a name in any script can be read. */
export class Lettering {
  private readonly kept = new Map<string, ImageBitmap>();
  private readonly ruler = penOf(1, 1);

  constructor(
    private readonly family: string,
    /** Device pixels to a CSS pixel. */
    readonly density: number,
  ) {}

  /** `width` is in CSS pixels. A `detail` goes on a line of its own, or a line for each part. */
  label(look: Look, text: string, width: number, lines = 1, detail = ''): ImageBitmap {
    const key = `${look} ${width} ${lines} ${text}\n${detail}`;
    let bitmap = this.kept.get(key);
    if (!bitmap) {
      if (this.kept.size >= MOST_KEPT) this.kept.clear();
      this.kept.set(key, (bitmap = this.write(look, text, width, lines, detail)));
    }
    return bitmap;
  }

  private write(
    look: Look,
    text: string,
    most: number,
    mostLines: number,
    detail: string,
  ): ImageBitmap {
    const { paper, ink, edge, size, weight } = LOOKS[look];
    const { ruler, density } = this;
    const font = (ruler.font = `${weight} ${size * density}px ${this.family}`);
    const room = (most - 2 * PADDING) * density;
    const lines = wrap(ruler, text, room, mostLines).map((line) => ({
      line,
      font,
      width: ruler.measureText(line).width,
    }));
    ruler.font = `500 ${DETAIL_SIZE * density}px ${this.family}`;
    const details = ruler.measureText(detail).width > room ? detail.split(' · ') : [detail];
    for (const line of details.flatMap((part) => (part ? wrap(ruler, part, room, 1) : [])))
      lines.push({ line, font: ruler.font, width: ruler.measureText(line).width });
    const [unit, leading] = [
      Math.max(1, Math.round(density)),
      Math.round((size + (detail ? 0 : 2)) * density),
    ];
    const width = Math.ceil(Math.max(...lines.map((line) => line.width)) + 2 * PADDING * density);
    const height = lines.length * leading + (look === 'speech' ? 8 : 4) * unit;
    return bake(width, height, (pen) => {
      fill(pen, edge, 2 * unit, 0, width - 4 * unit, height);
      fill(pen, edge, unit, unit, width - 2 * unit, height - 2 * unit);
      fill(pen, edge, 0, 2 * unit, width, height - 4 * unit);
      fill(pen, paper, 2 * unit, unit, width - 4 * unit, height - 2 * unit);
      for (const x of [unit, width - 2 * unit])
        fill(pen, paper, x, 2 * unit, unit, height - 4 * unit);
      Object.assign(pen, { fillStyle: ink, textAlign: 'center' });
      const baseline = (height - lines.length * leading) / 2 + Math.round(leading * 0.79);
      lines.forEach(({ line, font }, index) =>
        Object.assign(pen, { font }).fillText(line, width / 2, baseline + index * leading),
      );
    });
  }
}
