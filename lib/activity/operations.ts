import { z } from 'zod';
import { choice, pageOf, paging, taskReference, teammateName, time } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { taskLabelSchema } from '@/lib/tasks/schemas';

const CATEGORIES = ['action', 'status', 'decision'] as const;

const activitySchema = z.object({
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

export const listActivity = defineOperation({
  name: 'list_activity',
  route: 'GET /api/activity',
  summary: 'List what happened in the squad, newest first',
  allow: ['viewer', 'agent'],
  input: z.strictObject({
    ...paging,
    category: choice(CATEGORIES).optional(),
    teammate: teammateName.optional(),
    task: taskReference.optional(),
    since: time.optional(),
  }),
  output: pageOf('activity', activitySchema),
});
