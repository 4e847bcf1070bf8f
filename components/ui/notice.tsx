import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { toneClasses, type Tone } from './tone';

const icons = {
  neutral: Info,
  accent: Info,
  review: Info,
  success: CircleCheck,
  warning: CircleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A message in the flow of a page or form. */
export function Notice({ tone = 'neutral', action, className, children }: NoticeProps): ReactNode {
  const Icon = icons[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center gap-x-3 gap-y-2 rounded-lg px-3 py-2.5',
        toneClasses[tone],
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2">
        <Icon className="mt-0.5" />
        <div className="min-w-0 wrap-anywhere">{children}</div>
      </div>
      {action}
    </div>
  );
}
