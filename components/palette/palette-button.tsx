import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Kbd } from '@/components/ui/kbd';
import { useHydrated } from '@/components/ui/use-hydrated';
import { showOverlay } from './overlay';

export function PaletteButton(): ReactNode {
  const isApple = useHydrated() && /Mac|iPhone|iPad/.test(navigator.userAgent);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-keyshortcuts="Control+K Meta+K"
      onClick={() => showOverlay('palette')}
      className="flex h-8 shrink-0 items-center gap-2.5 rounded-md border bg-raised px-2 text-subtle shadow-card transition-colors hover:border-line-strong pointer-coarse:h-10"
    >
      <Search className="size-3.5" />
      <span className="flex-1 text-left">Go to…</span>
      <span aria-hidden className="flex pointer-coarse:hidden">
        <Kbd>{isApple ? '⌘K' : 'Ctrl K'}</Kbd>
      </span>
    </button>
  );
}
