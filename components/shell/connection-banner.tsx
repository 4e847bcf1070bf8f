'use client';

import { onlineManager } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useConnection } from '@/components/data/squad-provider';

export function ConnectionBanner(): ReactNode {
  const connection = useConnection();
  const online = useSyncExternalStore(
    onlineManager.subscribe,
    () => onlineManager.isOnline(),
    () => true,
  );
  return (
    <div role="status" data-connection={connection} className="shrink-0">
      {(!online || connection === 'lost') && (
        <p className="flex items-center justify-center gap-2 bg-warning-soft px-4 py-1.5 text-xs font-medium text-warning">
          <WifiOff className="size-3.5" />
          {online ? 'Reconnecting.' : 'You are offline.'} What you see may be out of date.
        </p>
      )}
    </div>
  );
}
