import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface SetupStepProps {
  number: number;
  title: string;
  description: ReactNode;
  done?: boolean;
  children?: ReactNode;
}

export function SetupStep({
  number,
  title,
  description,
  done,
  children,
}: SetupStepProps): ReactNode {
  return (
    <li className="group flex gap-3 sm:gap-4">
      <div aria-hidden className="flex flex-col items-center gap-1.5 pb-1.5">
        <span
          className={clsx(
            'grid size-6 place-items-center rounded-md font-mono text-xs',
            done ? 'bg-success text-on-ink' : 'border border-line-strong bg-raised',
          )}
        >
          {done ? <Check className="size-3.5 stroke-3" /> : number}
        </span>
        <span className="w-px flex-1 bg-line group-last:hidden" />
      </div>
      <div className="min-w-0 flex-1 pb-9 group-last:pb-0">
        <h2 className="text-lg font-semibold">{title}</h2>
        <p className="mt-0.5 text-muted">{description}</p>
        {children && <div className="mt-3 flex flex-col gap-3">{children}</div>}
      </div>
    </li>
  );
}
