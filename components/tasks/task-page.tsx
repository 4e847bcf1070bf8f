'use client';

import type { ReactNode } from 'react';
import { useOperation } from '@/components/data/use-operation';
import { useSquad } from '@/components/data/use-squad';
import { PageHeader } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { TaskActions } from './task-actions';
import { TaskView } from './task-view';

export function TaskPage({ reference }: { reference: string }): ReactNode {
  const { href } = useSquad();
  const query = useOperation('GET /api/tasks/:id', { id: reference }, { live: ['tasks'] });
  return (
    <>
      <PageHeader
        parent={{ label: 'Board', href: href('board') }}
        title={query.data ? `#${query.data.number}` : 'Task'}
        actions={query.data && <TaskActions task={query.data} />}
      />
      <QueryState query={query}>{(task) => <TaskView key={task.id} task={task} />}</QueryState>
    </>
  );
}
