import clsx from 'clsx';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';

interface CodeBlockProps {
  /** What the text is, as in "Copy setup link". */
  label: string;
  code: string;
  className?: string;
}

/** A link, token or command, shown whole, with a button that copies it. */
export function CodeBlock({ label, code, className }: CodeBlockProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx(
        'flex min-w-0 items-start gap-2 rounded-lg border bg-sunken p-1.5 pl-3',
        className,
      )}
    >
      <code className="min-w-0 flex-1 py-1 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap [font-variant-ligatures:none]">
        {code}
      </code>
      <CopyButton text={code} label={label} />
    </div>
  );
}
