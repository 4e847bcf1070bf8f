import { ChevronDown, ChevronRight, MessageSquarePlus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { IconButton } from '@/components/ui/icon-button';
import type { ReviewFile } from '@/lib/coding/diff-rows';
import { visible } from '@/lib/format/visible';
import { LineCounts } from '../marks';

const STATUS_LABELS = { added: 'New', deleted: 'Deleted', renamed: 'Renamed', modified: null };
const MODE_LABELS: Record<string, string> = {
  100755: 'Executable',
  120000: 'Symbolic link',
  160000: 'Submodule',
};

function modeLabel({ old_mode, new_mode, status }: ReviewFile): string | undefined {
  if (old_mode === new_mode) return new_mode === '100755' ? undefined : MODE_LABELS[new_mode];
  return (
    MODE_LABELS[new_mode] ??
    (status === 'modified' || status === 'renamed' ? 'Now a plain file' : undefined)
  );
}

interface FileHeadingProps {
  file: ReviewFile;
  worker?: string;
  isFolded: boolean;
  onFold: (fold: boolean) => void;
  onComment?: () => void;
}

export function FileHeading({
  file,
  worker,
  isFolded,
  onFold,
  onComment,
}: FileHeadingProps): ReactNode {
  const { path, from, status, outside, shared, added, removed } = file;
  return (
    <div className="flex items-start gap-1 border-y bg-sunken px-2 py-2">
      <IconButton size="sm" label={isFolded ? 'Unfold' : 'Fold'} onClick={() => onFold(!isFolded)}>
        {isFolded ? <ChevronRight /> : <ChevronDown />}
      </IconButton>
      <div className="flex min-h-7 min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="font-mono text-xs font-medium wrap-anywhere">
          {from && <span className="text-muted">{visible(from)} → </span>}
          {visible(path)}
        </h2>
        {[STATUS_LABELS[status], modeLabel(file)].map(
          (label) => label && <Badge key={label}>{label}</Badge>,
        )}
        {outside && (
          <Badge tone="warning">
            <TriangleAlert /> Outside its paths
          </Badge>
        )}
        {shared && <Badge tone="warning">Another worker changed it too</Badge>}
        <span className="ml-auto flex items-center gap-3 text-xs text-muted">
          {worker}
          <LineCounts added={added} removed={removed} />
        </span>
      </div>
      {onComment && (
        <IconButton size="sm" label="Comment on the file" onClick={onComment}>
          <MessageSquarePlus />
        </IconButton>
      )}
    </div>
  );
}

export function BlankFile({ file: { binary, status } }: { file: ReviewFile }): ReactNode {
  const isEmpty = status === 'added' || status === 'deleted';
  return (
    <p className="px-4 py-3 text-muted">
      {binary
        ? 'A binary file. Its content is not shown.'
        : isEmpty
          ? 'An empty file.'
          : 'Its content is unchanged.'}
    </p>
  );
}
