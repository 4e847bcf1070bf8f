export interface Point {
  /** From 0 at the left edge to 1 at the right. */
  x: number;
  row: number;
}

export interface Layout {
  rows: number;
  /** The widest row, in widths of a step. */
  width: number;
  /** By step index. */
  steps: Point[];
  /** A link has a point in each row that it crosses, so that it passes beside the steps there. */
  links: { from: number; to: number; points: Point[] }[];
}

const LANE_WIDTH = 0.12;

interface Slot extends Point {
  width: number;
  above: Slot[];
}

/** Places the steps of an acyclic plan in rows, each below all that it waits for. */
export function layOut(plan: readonly { after: readonly number[] }[]): Layout {
  const ancestry = new Map<number, Set<number>>();
  function ancestors(index: number): Set<number> {
    const known =
      ancestry.get(index) ?? new Set(plan[index]!.after.flatMap((one) => [one, ...ancestors(one)]));
    ancestry.set(index, known);
    return known;
  }

  const steps: Slot[] = plan.map(() => ({ x: 0, row: 0, width: 1, above: [] }));
  const inOrder = [...plan.keys()].sort((a, b) => ancestors(a).size - ancestors(b).size);
  for (const index of inOrder) {
    steps[index]!.row = Math.max(-1, ...plan[index]!.after.map((one) => steps[one]!.row)) + 1;
  }

  const slots = [...steps];
  const links = plan.flatMap(({ after }, to) =>
    after
      // A link that a longer path implies would only add clutter.
      .filter((from) => !after.some((other) => ancestors(other).has(from)))
      .map((from) => {
        const points = [steps[from]!];
        for (let row = steps[from]!.row + 1; row < steps[to]!.row; row++) {
          points.push({ x: 0, row, width: LANE_WIDTH, above: points.slice(-1) });
        }
        slots.push(...points.slice(1));
        steps[to]!.above.push(...points.slice(-1));
        return { from, to, points: [...points, steps[to]!] };
      }),
  );

  const rowCount = Math.max(0, ...steps.map(({ row }) => row + 1));
  const rows = Array.from({ length: rowCount }, (_, n) => slots.filter(({ row }) => row === n));
  const widthOf = (row: Slot[]): number => row.reduce((sum, slot) => sum + slot.width, 0);
  const width = Math.max(1, ...rows.map(widthOf));
  const pull = ({ above }: Slot): number => above.reduce((sum, { x }) => sum + x / above.length, 0);
  for (const row of rows) {
    let left = (width - widthOf(row)) / 2;
    for (const slot of row.toSorted((a, b) => pull(a) - pull(b))) {
      slot.x = (left + slot.width / 2) / width;
      left += slot.width;
    }
  }
  return { rows: rowCount, width, steps, links };
}
