import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tone';
import { PHASE_LABELS } from '@/lib/coding/phases';
import type { ChangeSet } from '@/lib/coding/schemas';
import { formatCount, formatNumber } from '@/lib/format/numbers';

const TONES: Partial<Record<ChangeSet['phase'], Tone>> = {
  planning: 'accent',
  working: 'accent',
  review: 'review',
  applying: 'accent',
  applied: 'success',
};

export function PhaseBadge({ phase }: Pick<ChangeSet, 'phase'>): ReactNode {
  return <Badge tone={TONES[phase]}>{PHASE_LABELS[phase]}</Badge>;
}

export function LineCounts({
  files,
  added,
  removed,
}: {
  files?: number;
  added: number;
  removed: number;
}): ReactNode {
  return (
    <span className="flex shrink-0 gap-1.5 text-xs whitespace-nowrap tabular-nums">
      {files !== undefined && (
        <span className="text-muted">{files > 0 ? formatCount(files, 'file') : 'No changes'}</span>
      )}
      {added > 0 && <span className="text-success">+{formatNumber(added)}</span>}
      {removed > 0 && <span className="text-danger">−{formatNumber(removed)}</span>}
    </span>
  );
}
