import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  ChoiceMenu,
  NOBODY,
  priorityChoices,
  statusChoices,
  teammateChoices,
} from '@/components/tasks/choice-menu';
import { LabelEditor } from '@/components/tasks/label-editor';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { Popover } from '@/components/ui/popover';
import { LIMITS } from '@/lib/api/limits';
import type { Edit } from '@/lib/board/columns';
import type { TaskCard } from '@/lib/tasks/schemas';
import { useBoardContext } from './board-context';

export default function BulkBar({ cards }: { cards: TaskCard[] }): ReactNode {
  const { roster, edit, select } = useBoardContext();
  const apply = (change: Edit): void => edit(cards, change);
  const clear = (): void =>
    select(
      cards.map(({ id }) => id),
      false,
    );
  const archived = cards.every((card) => card.archived);
  const trigger = (label: string): ReactNode => (
    <Button size="sm" variant="ghost">
      {label}
    </Button>
  );

  return (
    <div
      role="group"
      aria-label="Selected tasks"
      className="floating absolute inset-x-2 bottom-4 z-30 mx-auto flex w-fit flex-wrap items-center justify-center p-1 sm:gap-0.5 sm:p-1.5"
    >
      <span role="status" className="px-2 text-xs font-medium tabular-nums">
        {cards.length} <span className="max-sm:sr-only">selected</span>
      </span>
      {cards.length > LIMITS.pageSize ? (
        <span className="text-xs text-warning">
          One edit takes at most {LIMITS.pageSize} tasks.
        </span>
      ) : (
        <>
          <ChoiceMenu
            trigger={trigger('Status')}
            choices={statusChoices()}
            onChoose={(status) => apply({ status })}
          />
          <ChoiceMenu
            trigger={trigger('Assignee')}
            choices={[NOBODY, ...teammateChoices(roster)]}
            onChoose={(handle) => apply({ assignee: handle || null })}
          />
          <ChoiceMenu
            trigger={trigger('Priority')}
            choices={priorityChoices}
            onChoose={(priority) => apply({ priority })}
          />
          <Popover label="Labels" trigger={trigger('Labels')} className="w-64 p-2">
            <LabelEditor
              labels={[...new Set(cards.flatMap(({ labels }) => labels))]}
              onAdd={(labels) => apply({ add_labels: labels })}
              onRemove={(label) => apply({ remove_labels: [label] })}
            />
          </Popover>
          <Button
            size="sm"
            variant="ghost"
            onClick={() => {
              apply({ archived: !archived });
              clear();
            }}
          >
            {archived ? 'Restore' : 'Archive'}
          </Button>
        </>
      )}
      <IconButton label="Clear the selection" size="sm" onClick={clear}>
        <X />
      </IconButton>
    </div>
  );
}
