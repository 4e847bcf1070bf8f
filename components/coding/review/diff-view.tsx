import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import {
  type Anchor,
  anchorOf,
  type DiffRow,
  diffRows,
  type ReviewFile,
} from '@/lib/coding/diff-rows';
import { CommentEditor, CommentRow } from './comment-rows';
import { BlankFile, FileHeading } from './file-heading';
import { FileList } from './file-list';
import { LineRow } from './line-row';
import type { Comments } from './use-comments';

interface DiffViewProps {
  files: ReviewFile[];
  /** Each worktree's worker. */
  names: ReadonlyMap<string, string>;
  comments: Comments;
}

const HEIGHTS = { file: 45, line: 24, blank: 44, comment: 84, editor: 140 };

export function DiffView({ files, names, comments }: DiffViewProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set());
  const [editing, setEditing] = useState<Anchor | null>(null);
  // Kept here: the editor's row is dropped when it scrolls out of sight.
  const [body, setBody] = useState('');
  const rows = useMemo(
    () => diffRows(files, comments.all, editing, folded),
    [files, comments.all, editing, folded],
  );
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised on it
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => HEIGHTS[rows[index]?.kind ?? 'line'],
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    overscan: 30,
  });

  function setFold({ key }: ReviewFile, fold: boolean): void {
    setFolded(new Set(fold ? [...folded, key] : [...folded].filter((other) => other !== key)));
  }

  function closeEditor(): void {
    setEditing(null);
    setBody('');
    scroller.current?.focus({ preventScroll: true });
  }

  function draw(row: DiffRow): ReactNode {
    const { file } = row;
    const commentOn = (anchor: Anchor) =>
      comments.mayWrite
        ? () => {
            if (folded.has(file.key)) setFold(file, false);
            setEditing(anchor);
          }
        : undefined;
    switch (row.kind) {
      case 'file':
        return (
          <FileHeading
            file={file}
            worker={names.size > 1 ? names.get(file.anchor.worktree_id) : undefined}
            isFolded={folded.has(file.key)}
            onFold={(fold) => setFold(file, fold)}
            onComment={commentOn(file.anchor)}
          />
        );
      case 'blank':
        return <BlankFile file={file} />;
      case 'line':
        return <LineRow line={row.line} onComment={commentOn(anchorOf(file, row.line))} />;
      case 'comment':
        return (
          <CommentRow
            comment={row.comment}
            file={file}
            onRemove={() => comments.remove(row.comment)}
          />
        );
      case 'editor':
        return (
          <CommentEditor
            worker={names.get(file.anchor.worktree_id)}
            body={body}
            onChange={setBody}
            onCancel={closeEditor}
            onAdd={() => {
              if (editing) comments.add({ ...editing, body });
              closeEditor();
            }}
          />
        );
    }
  }

  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <FileList
        files={files}
        names={names}
        current={rows[list.range?.startIndex ?? 0]?.file}
        onChoose={({ key }) =>
          list.scrollToIndex(
            rows.findIndex((row) => row.key === key),
            { align: 'start' },
          )
        }
      />
      <div
        ref={scroller}
        tabIndex={0}
        role="region"
        aria-label="Diff"
        className="min-h-0 min-w-0 flex-1 overflow-y-auto -outline-offset-2"
      >
        <div className="relative -mt-px" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ key, index, start }) => (
            <div
              key={key}
              ref={list.measureElement}
              data-index={index}
              className="absolute inset-x-0"
              style={{ top: start }}
            >
              {rows[index] && draw(rows[index])}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
