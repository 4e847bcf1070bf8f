import { z } from 'zod';
import { time } from '@/lib/api/fields';
import { taskLabelSchema } from '@/lib/tasks/schemas';

export const documentVersionSchema = z.object({
  version: z.int(),
  title: z.string(),
  editor: z.string().describe('Who saved this version'),
  bytes: z.int(),
  updated_at: time,
});

export const documentSummarySchema = documentVersionSchema.extend({
  id: z.string(),
  task_id: z.string().nullable(),
  task: taskLabelSchema.nullable(),
  author: z.string(),
  created_at: time,
});
export type DocumentSummary = z.output<typeof documentSummarySchema>;

export const documentSchema = documentSummarySchema.extend({
  body: z.string(),
  truncated: z.boolean().describe('The body was cut at max_characters'),
  latest_version: z.int(),
});
export type SquadDocument = z.output<typeof documentSchema>;
