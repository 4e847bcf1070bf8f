import { z } from 'zod';
import { time } from '@/lib/api/fields';
import { taskLabelSchema } from '@/lib/tasks/schemas';

export const CATEGORIES = ['action', 'status', 'decision'] as const;

export const activitySchema = z.object({
  seq: z.int(),
  category: z.enum(CATEGORIES),
  verb: z.string().describe('Such as task.created or run.completed'),
  actor: z.string().nullable().describe('Null when Mission Control itself acted'),
  subject: z.string().nullable().describe('The teammate that it happened to'),
  thread_id: z.string().nullable(),
  task: taskLabelSchema.nullable(),
  details: z.record(z.string(), z.unknown()),
  created_at: time,
});
export type Activity = z.output<typeof activitySchema>;
