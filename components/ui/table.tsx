import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** Scrolls sideways on phones. Use plain `thead`, `tbody` and `tr` inside. */
export function Table({
  label,
  className,
  ...props
}: ComponentProps<'table'> & { label: string }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto rounded-lg border bg-raised shadow-card"
    >
      <table
        aria-label={label}
        className={clsx('w-full text-left [&_tbody_tr]:border-t', className)}
        {...props}
      />
    </div>
  );
}

export function Th({ className, ...props }: ComponentProps<'th'>): ReactNode {
  return (
    <th
      scope="col"
      className={clsx('h-9 px-3 text-xs font-medium whitespace-nowrap text-subtle', className)}
      {...props}
    />
  );
}

export function Td({ className, ...props }: ComponentProps<'td'>): ReactNode {
  return <td className={clsx('px-3 py-2.5 tabular-nums', className)} {...props} />;
}
