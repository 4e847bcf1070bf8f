import type { ReactNode } from 'react';
import { Button } from './button';

/** Ends a form that has unsaved changes, and stays in view. */
export function SaveBar({
  saving,
  onDiscard,
}: {
  saving: boolean;
  onDiscard: () => void;
}): ReactNode {
  return (
    <div className="floating sticky bottom-4 z-10 flex items-center gap-2 p-2 pl-4">
      <p className="flex-1 text-muted">Unsaved changes</p>
      <Button variant="ghost" onClick={onDiscard}>
        Discard
      </Button>
      <Button type="submit" variant="primary" loading={saving}>
        Save
      </Button>
    </div>
  );
}
