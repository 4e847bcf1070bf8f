import clsx from 'clsx';
import type { ReactNode } from 'react';

export function Skeleton({ className }: { className?: string }): ReactNode {
  return <div aria-hidden className={clsx('animate-pulse rounded-md bg-hover', className)} />;
}

export function SkeletonRows({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="flex flex-col gap-2">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} className="h-11" />
      ))}
    </div>
  );
}
