import type { Layout } from '../schemas';

export type Edit = Layout['desks' | 'placed' | 'tiles' | 'rooms'][number];

/** Why a layout cannot stand, and the edits to blame. */
export class LayoutProblem extends Error {
  constructor(
    message: string,
    readonly edits: Edit[] = [],
  ) {
    super(message);
  }
}

export function refuse(message: string, edit?: Edit): never {
  throw new LayoutProblem(message, edit && [edit]);
}

/** Tries every item before it refuses, so that one pass finds all the edits that are at fault. */
export function tryEach<Item>(items: Iterable<Item>, apply: (item: Item) => void): void {
  const problems: LayoutProblem[] = [];
  for (const item of items) {
    try {
      apply(item);
    } catch (problem) {
      if (!(problem instanceof LayoutProblem)) throw problem;
      problems.push(problem);
    }
  }
  if (problems[0])
    throw new LayoutProblem(
      problems[0].message,
      problems.flatMap(({ edits }) => edits),
    );
}

export function withoutEdits(layout: Layout, edits: Edit[]): Layout {
  const unwanted = new Set(edits);
  const others = <Item extends Edit>(list: Item[]): Item[] =>
    list.filter((item) => !unwanted.has(item));
  const { desks, placed, tiles, rooms } = layout;
  return {
    ...layout,
    desks: others(desks),
    placed: others(placed),
    tiles: others(tiles),
    rooms: others(rooms),
  };
}
