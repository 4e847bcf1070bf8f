import { z } from 'zod';
import { filledLine, time } from '@/lib/api/fields';

export const threadReference = filledLine(50).describe(
  `A thread's id, a task's number, "channel", or "@handle"`,
);

export const commentSchema = z.object({
  id: z.string(),
  seq: z.int(),
  thread_id: z.string(),
  author: z.string().nullable().describe('Null for a note from Mission Control itself'),
  kind: z.enum(['comment', 'question', 'answer', 'review', 'late_result']),
  body: z.string(),
  mentions: z.array(z.string()),
  created_at: time,
});
export type Comment = z.output<typeof commentSchema>;

export const threadSchema = z.object({
  id: z.string(),
  kind: z.string().describe('task, channel, direct or conversation'),
  agent: z.string().nullable().describe('Whose direct thread it is'),
  subscribers: z.array(z.string()),
});
export type Thread = z.output<typeof threadSchema>;

export const audienceSchema = z.object({
  wakes: z.array(z.string()).describe('Agents that start a run'),
  notifies: z.array(z.string()).describe('People who are told, and agents that read it later'),
});
