/** Pixel art as text: a letter names a colour of the palette, and a dot is see-through. */
export type Layer = { top: number; rows: readonly string[] };
export type Palette = Readonly<Record<string, string>>;
/** Rows of CSS colours, with null where nothing is drawn. */
export type Pixels = (string | null)[][];

/** Stacks layers from back to front. */
export function paint(
  size: { width: number; height: number },
  layers: readonly Layer[],
  palette: Palette,
): Pixels {
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) =>
      layers.reduce<string | null>(
        (behind, layer) => palette[layer.rows[y - layer.top]?.[x] ?? '.'] ?? behind,
        null,
      ),
    ),
  );
}

/** Traces the silhouette, so that any mix of layers has one unbroken line around it. */
export function outline(pixels: Pixels, color: string): Pixels {
  return pixels.map((row, y) =>
    row.map((pixel, x) => {
      const neighbour = row[x - 1] ?? row[x + 1] ?? pixels[y - 1]?.[x] ?? pixels[y + 1]?.[x];
      return pixel ?? (neighbour ? color : null);
    }),
  );
}

/** An SVG image with one path for each colour, small enough to repeat down a page. */
export function toImageUrl(pixels: Pixels): string {
  const strokes = new Map<string, string>();
  pixels.forEach((row, y) => {
    for (let start = 0, end = 1; start < row.length; end++) {
      const color = row[start];
      if (end < row.length && row[end] === color) continue;
      if (color) strokes.set(color, `${strokes.get(color) ?? ''}M${start},${y}h${end - start}`);
      start = end;
    }
  });
  const paths = [...strokes].map(([color, path]) => `<path stroke='${color}' d='${path}'/>`);
  const viewBox = `0 -.5 ${pixels[0]?.length} ${pixels.length}`;
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='${viewBox}' shape-rendering='crispEdges'>${paths.join('')}</svg>`;
  return `data:image/svg+xml,${svg.replace(/[#<>]/g, encodeURIComponent)}`;
}

/** The rows of a picture that is written as a block of text. */
export function grid([text]: TemplateStringsArray): string[] {
  return (text ?? '').trim().split(/\s+/);
}

export function mirror(pixels: Pixels): Pixels {
  return pixels.map((row) => row.toReversed());
}
