'use client';

import type { ReactNode } from 'react';
import { formatRelativeTime } from '@/lib/format/time';
import { useNow } from './use-now';

export function RelativeTime({ time, className }: { time: string; className?: string }): ReactNode {
  return (
    <time
      dateTime={time}
      className={className}
      // Set on hover, because the server knows neither the reader's zone nor their locale.
      onPointerEnter={(event) => (event.currentTarget.title = new Date(time).toLocaleString())}
      suppressHydrationWarning
    >
      {formatRelativeTime(time, useNow())}
    </time>
  );
}
