import type { Place } from '@/lib/board/columns';
import type { TaskStatus } from '@/lib/tasks/schemas';

/**
 * The gap between cards that a point is nearest to. It is read from the page as it is now,
 * because cards come and go during a drag as columns scroll and agents work.
 */
export function placeAt({ x, y }: { x: number; y: number }, carriedId: string): Place | null {
  const column = document
    .elementsFromPoint(x, y)
    .find((element) => element.matches('[data-status]'));
  if (!column) return null;
  const above = [...column.querySelectorAll<HTMLElement>('[data-card]')].findLast((card) => {
    const { top, height } = card.getBoundingClientRect();
    return card.dataset.card !== carriedId && height > 0 && top + height / 2 < y;
  });
  return {
    status: column.getAttribute('data-status') as TaskStatus,
    after: above?.dataset.card ?? null,
  };
}
