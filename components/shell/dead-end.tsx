import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';

/** A page that is missing or broken, with a way on. */
export function DeadEnd({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="m-auto flex max-w-sm flex-col items-center px-6 pt-12 pb-24 text-center">
      <Figure handle="caretaker" appearance={{ color: 'orange', accessory: 'hard_hat' }} />
      <h1 className="mt-5 text-xl font-semibold">{title}</h1>
      <p className="mt-1 text-base text-pretty text-muted">{description}</p>
      <div className="mt-5 flex gap-2">{children}</div>
    </div>
  );
}
