import type { ComponentProps, ReactNode } from 'react';

export function PanelPart({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <h3 className="text-xs font-medium text-subtle">{title}</h3>
      {children}
    </div>
  );
}

/** Beside the floor on a wide screen, and under it on a phone. */
export function SidePanel({ className = '', ...props }: ComponentProps<'section'>): ReactNode {
  return (
    <section
      tabIndex={-1}
      className={`flex shrink-0 flex-col gap-4 overflow-y-auto bg-surface p-4 outline-none *:shrink-0 max-md:max-h-3/5 max-md:border-t ${className}`}
      {...props}
    />
  );
}
