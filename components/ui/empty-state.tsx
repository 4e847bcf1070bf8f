import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  action?: ReactNode;
  className?: string;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  action,
  className,
}: EmptyStateProps): ReactNode {
  return (
    <div className={clsx('flex flex-col items-center px-6 pt-6 pb-12 text-center', className)}>
      <div className="relative grid h-24 w-48 place-items-center">
        <div className="dot-grid absolute inset-0 mask-radial-from-30% mask-radial-to-70% bg-position-[7px_7px]" />
        <div className="relative grid size-11 place-items-center rounded-xl border bg-raised text-muted shadow-card">
          <Icon className="size-5" />
        </div>
      </div>
      <p className="text-base font-semibold">{title}</p>
      {description && <p className="mt-1 max-w-sm text-pretty text-muted">{description}</p>}
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
