import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { DueDate, StatusIcon } from '@/components/tasks/marks';
import { StandingLine } from '@/components/tasks/standing-line';
import { useRoster } from '@/components/tasks/use-roster';
import { useToday } from '@/components/tasks/use-today';
import { Who } from '@/components/tasks/who';
import { Card } from '@/components/ui/card';
import { RelativeTime } from '@/components/ui/relative-time';
import { STATUS_LABELS } from '@/lib/board/statuses';
import { formatNumber } from '@/lib/format/numbers';
import { plainText } from '@/lib/format/plain-text';
import type { TaskCard } from '@/lib/tasks/schemas';
import { SeeAll } from './section-parts';

interface TaskRowsProps {
  tasks: TaskCard[];
  total: number;
  /** The page that shows the rest. */
  more: string;
}

export function TaskRows({ tasks, total, more }: TaskRowsProps): ReactNode {
  const { squad, href } = useSquad();
  const roster = useRoster();
  const today = useToday();
  return (
    <>
      <Card className="overflow-hidden">
        <ul className="divide-y">
          {tasks.map((task) => (
            <li key={task.id}>
              <Link
                href={href(`tasks/${task.number}`)}
                prefetch={false}
                className="block px-3.5 py-2.5 -outline-offset-2 hover:bg-hover"
              >
                <div className="flex items-center gap-2">
                  <StatusIcon status={task.status} />
                  <span className="sr-only">{STATUS_LABELS[task.status]}</span>
                  <span className="min-w-0 flex-1 truncate font-medium">{task.title}</span>
                  <span className="flex shrink-0 items-center gap-2 text-xs text-subtle">
                    {task.status !== 'done' && <DueDate task={task} today={today} />}
                    {task.assignee && <Who handle={task.assignee} roster={roster} faceOnly />}
                    <RelativeTime time={task.status_since} />
                  </span>
                </div>
                <div className="pl-5.5 text-xs/5">
                  <StandingLine task={task} squad={squad} roster={roster} />
                  {task.status === 'done' && task.result && (
                    <p className="truncate text-muted">{plainText(task.result)}</p>
                  )}
                </div>
              </Link>
            </li>
          ))}
        </ul>
      </Card>
      {total > tasks.length && (
        <SeeAll path={more}>{formatNumber(total - tasks.length)} more</SeeAll>
      )}
    </>
  );
}
