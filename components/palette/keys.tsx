import type { ReactNode } from 'react';
import { Kbd } from '@/components/ui/kbd';

/** Keys with spaces between them: "G B". */
export function Keys({ keys }: { keys: string }): ReactNode {
  return (
    <span className="flex gap-1 text-muted">
      {keys.split(' ').map((key, index) => (
        <Kbd key={index}>{key}</Kbd>
      ))}
    </span>
  );
}
