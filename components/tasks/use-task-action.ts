import { useSquadStore } from '@/components/data/squad-store';
import { useAction } from '@/components/data/use-action';

type TaskRoute =
  | 'POST /api/tasks'
  | 'PATCH /api/tasks/:id'
  | 'POST /api/tasks/:id/retry'
  | 'POST /api/tasks/:id/review';

/** A write that answers with a task, which the task view and the board then show without the socket. */
export function useTaskAction<Name extends TaskRoute>(
  route: Name,
  options: Pick<NonNullable<Parameters<typeof useAction<Name>>[1]>, 'optimistic' | 'quiet'> = {},
): ReturnType<typeof useAction<Name>> {
  const { listeners } = useSquadStore();
  return useAction(route, {
    ...options,
    changes: ['tasks', 'runs', 'decisions'],
    onSuccess(task, _input, update) {
      update('GET /api/tasks/:id', (shown) => (shown.id === task.id ? task : shown));
      listeners.forEach((listener) => listener({ tasks: [task.id] }));
    },
  });
}
