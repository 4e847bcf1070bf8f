import type { ReactNode } from 'react';
import { Meter } from '@/components/charts/meter';
import type { AffinityLabel, PairStanding } from '@/lib/relationships/schemas';

/** Best first, each with the least affinity that earns it. */
export const AFFINITY_LOOKS = {
  Allies: { range: 'from 0.75', fill: 'bg-success text-on-ink', color: 'success' },
  Good: { range: 'from 0.60', fill: 'bg-success-soft text-success', color: 'success' },
  Neutral: { range: 'from 0.45', fill: 'bg-selected text-ink', color: 'accent' },
  Tense: { range: 'from 0.30', fill: 'bg-warning-soft text-warning', color: 'warning' },
  Friction: { range: 'below 0.30', fill: 'bg-danger text-on-ink', color: 'danger' },
} as const satisfies Record<AffinityLabel, object>;

export function AffinityBar({
  pair,
  children,
}: {
  pair: PairStanding;
  children: ReactNode;
}): ReactNode {
  return (
    <span className="flex w-full flex-col gap-1.5">
      <span className="flex items-center justify-between gap-3">
        {children}
        <span className="shrink-0 text-xs text-muted tabular-nums">
          {pair.label} {pair.affinity.toFixed(2)}
        </span>
      </span>
      <Meter
        label="Affinity"
        value={pair.affinity}
        max={1}
        color={AFFINITY_LOOKS[pair.label].color}
      />
    </span>
  );
}
