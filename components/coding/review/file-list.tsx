import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Select } from '@/components/ui/select';
import type { ReviewFile } from '@/lib/coding/diff-rows';
import { visible } from '@/lib/format/visible';
import { LineCounts } from '../marks';

interface FileListProps {
  files: ReviewFile[];
  names: ReadonlyMap<string, string>;
  /** The one at the top of the diff. */
  current?: ReviewFile;
  onChoose: (file: ReviewFile) => void;
}

export function FileList({ files, names, current, onChoose }: FileListProps): ReactNode {
  return (
    <>
      <div className="border-b p-2 lg:hidden">
        <Select
          aria-label="Go to a file"
          value={current?.key}
          onChange={(event) =>
            files.filter(({ key }) => key === event.target.value).forEach(onChoose)
          }
        >
          {files.map(({ key, path }) => (
            <option key={key} value={key}>
              {visible(path)}
            </option>
          ))}
        </Select>
      </div>
      <nav
        aria-label="Changed files"
        className="relative w-64 shrink-0 overflow-y-auto border-r p-2 max-lg:hidden"
      >
        {files.map((file, index) => (
          <Fragment key={file.key}>
            {names.size > 1 && file.anchor.worktree_id !== files[index - 1]?.anchor.worktree_id && (
              <p className="px-2 pt-3 pb-1 text-xs font-medium text-subtle first:pt-1">
                {names.get(file.anchor.worktree_id)}
              </p>
            )}
            <button
              type="button"
              title={file.path}
              aria-current={file === current}
              onClick={() => onChoose(file)}
              className={clsx(
                'flex h-7 w-full items-center gap-1.5 rounded-md px-2 text-xs hover:bg-hover',
                file === current && 'bg-hover font-medium',
              )}
            >
              <span
                dir="rtl"
                className={clsx('truncate', file.status === 'deleted' && 'text-muted line-through')}
              >
                <bdi>{visible(file.path)}</bdi>
              </span>
              {file.outside && (
                <TriangleAlert
                  role="img"
                  aria-label="Outside its paths"
                  className="size-3.5 text-warning"
                />
              )}
              <span className="flex-1" />
              <LineCounts added={file.added} removed={file.removed} />
            </button>
          </Fragment>
        ))}
      </nav>
    </>
  );
}
