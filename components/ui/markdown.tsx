'use client';

import clsx from 'clsx';
import { lazy, Suspense, type ReactNode } from 'react';

const MarkdownContent = lazy(() => import('./markdown-content'));

interface MarkdownProps {
  children: string;
  /** The handles whose @mentions are highlighted. Without it, every @handle is. */
  handles?: readonly string[];
  className?: string;
}

/** Shows untrusted Markdown. The plain text stands in while the parser loads. */
export function Markdown({ children, handles, className }: MarkdownProps): ReactNode {
  return (
    <div className={clsx('markdown', className)}>
      <Suspense fallback={<p>{children}</p>}>
        <MarkdownContent text={children} handles={handles} />
      </Suspense>
    </div>
  );
}
