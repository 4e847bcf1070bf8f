import { type DiffLine, diffLines } from './diff-lines';
import type { ChangedFile, Diff, DiffComment } from './schemas';

export type Anchor = Omit<DiffComment, 'body'>;
/** With no author, it has not been sent yet. */
export type ShownComment = DiffComment & { author?: string };

export interface ReviewFile extends ChangedFile {
  key: string;
  anchor: Anchor;
  lines: DiffLine[];
  /** Another worker has changed it too. */
  shared: boolean;
}

export type DiffRow = { key: string; file: ReviewFile } & (
  | { kind: 'file' | 'blank' | 'editor' }
  | { kind: 'line'; line: DiffLine }
  | { kind: 'comment'; comment: ShownComment }
);

export function reviewFiles({ worktrees }: Diff): ReviewFile[] {
  const changes = new Map<string, number>();
  for (const { path } of worktrees.flatMap(({ files }) => files))
    changes.set(path, (changes.get(path) ?? 0) + 1);
  return worktrees.flatMap(({ id, commit, files }) =>
    files.map((file, index) => ({
      ...file,
      key: `${id}:${index}`,
      anchor: { worktree_id: id, commit, path: file.path, side: 'new', line: null },
      lines: diffLines(file.patch),
      shared: changes.get(file.path) !== 1,
    })),
  );
}

export function anchorOf(file: ReviewFile, line: DiffLine): Anchor {
  return { ...file.anchor, side: line.new ? 'new' : 'old', line: line.new ?? line.old ?? null };
}

/** One flat list, for a view that draws only the rows on screen. */
export function diffRows(
  files: ReviewFile[],
  comments: ShownComment[],
  editing: Anchor | null,
  folded: ReadonlySet<string>,
): DiffRow[] {
  return files.flatMap((file) => {
    const { key, anchor } = file;
    const rows: DiffRow[] = [{ kind: 'file', key, file }];
    if (folded.has(key)) return rows;

    const notes = new Map<string, DiffRow[]>();
    function note(at: Anchor, row: DiffRow): void {
      if (at.worktree_id !== anchor.worktree_id || at.path !== anchor.path) return;
      // The lines of an earlier version have moved, so its comments go to the top of the file.
      const place = at.line && at.commit === anchor.commit ? `${at.side}${at.line}` : 'top';
      notes.set(place, [...(notes.get(place) ?? []), row]);
    }
    comments.forEach((comment, index) =>
      note(comment, { kind: 'comment', key: `comment:${index}`, file, comment }),
    );
    if (editing) note(editing, { kind: 'editor', key: 'editor', file });

    rows.push(...(notes.get('top') ?? []));
    if (file.lines.length === 0) rows.push({ kind: 'blank', key: `${key}:blank`, file });
    file.lines.forEach((line, index) => {
      rows.push({ kind: 'line', key: `${key}:${index}`, file, line });
      if (notes.size > 0)
        rows.push(...(notes.get(line.new ? `new${line.new}` : `old${line.old}`) ?? []));
    });
    return rows;
  });
}
