'use client';

import { Check, Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from './icon-button';
import { toast } from './toast';

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      toast.error('The browser did not allow copying. Select the text and copy it by hand.');
    }
  }

  return (
    <IconButton label={copied ? 'Copied' : `Copy ${label}`} size="sm" onClick={copy}>
      {copied ? <Check className="text-success" /> : <Copy className="size-3.5" />}
    </IconButton>
  );
}
