import { Archive, CircleSlash, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { IconButton } from '@/components/ui/icon-button';
import { isOpen } from '@/lib/board/statuses';
import type { TaskCard } from '@/lib/tasks/schemas';
import { useTaskAction } from './use-task-action';
import { useTaskEdit } from './use-task-edit';

export function TaskActions({ task }: { task: TaskCard }): ReactNode {
  const { can } = useSquad();
  const edit = useTaskEdit(task);
  const retry = useTaskAction('POST /api/tasks/:id/retry');
  if (!can('member')) return null;
  const hasStopped = task.status === 'failed' || task.status === 'cancelled';

  return (
    <div className="flex items-center gap-1">
      {task.assignee && !task.archived && (hasStopped || task.hold === 'backoff') && (
        <Button size="sm" disabled={retry.isPending} onClick={() => retry.mutate({ id: task.id })}>
          <RotateCw className="size-3.5" /> Retry now
        </Button>
      )}
      {isOpen(task.status) && (
        <ConfirmDialog
          danger
          title={`Cancel #${task.number}?`}
          description="Any run on it stops. The thread stays, and you can retry the task later."
          confirmLabel="Cancel the task"
          cancelLabel="Keep it"
          onConfirm={() => edit({ status: 'cancelled' })}
          trigger={
            <Button size="sm" variant="ghost">
              <CircleSlash className="size-3.5" /> Cancel task
            </Button>
          }
        />
      )}
      {!task.archived && (
        <IconButton label="Archive" size="sm" onClick={() => edit({ archived: true })}>
          <Archive />
        </IconButton>
      )}
    </div>
  );
}
