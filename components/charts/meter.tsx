import type { ReactNode } from 'react';
import { colorOf, type Series } from './series';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** By default it turns to a warning at four fifths, and to danger when full. */
  color?: Series['color'];
}

/** A thin bar that shows a part of a whole, such as a budget that is being spent. */
export function Meter({ label, value, max, color }: MeterProps): ReactNode {
  const share = max > 0 ? Math.min(1, value / max) : 0;
  const byShare = share >= 1 ? 'danger' : share >= 0.8 ? 'warning' : 'accent';
  return (
    <svg
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={Math.round(share * 100)}
      className="h-1.5 w-full"
    >
      <rect width="100%" height="100%" rx={3} className="fill-selected" />
      <rect
        width={`${share * 100}%`}
        height="100%"
        rx={3}
        fill={colorOf({ color: color ?? byShare })}
      />
    </svg>
  );
}
