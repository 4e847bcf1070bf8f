interface InThread {
  thread_id: string | null;
  task: { number: number } | null;
}

/** The page, below `/s/<slug>/`, that shows a thread. */
export function threadPath({ thread_id, task }: InThread): string | null {
  return task ? `tasks/${task.number}` : thread_id && `talk/${thread_id}`;
}
