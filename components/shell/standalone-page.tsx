import type { ReactNode } from 'react';
import { Logo } from './logo';

/** The frame of a page outside any squad. */
export function StandalonePage({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="relative isolate flex min-h-dvh flex-col">
      <div className="dot-grid absolute inset-x-0 top-0 -z-10 h-160 max-h-full mask-b-from-10%" />
      <header className="mx-auto flex h-16 w-full max-w-6xl shrink-0 items-center justify-between gap-3 px-4 md:px-8">
        <Logo />
        <div className="flex min-w-0 items-center gap-1.5">{actions}</div>
      </header>
      <main className="flex flex-1 flex-col">{children}</main>
    </div>
  );
}

/** The titled column inside a StandalonePage. */
export function StandaloneColumn({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="mx-auto w-full max-w-2xl px-4 pt-6 pb-16 md:pt-10">
      <h1 className="text-3xl font-semibold wrap-anywhere">{title}</h1>
      <p className="mt-2 mb-8 text-lg text-muted">{description}</p>
      {children}
    </div>
  );
}
