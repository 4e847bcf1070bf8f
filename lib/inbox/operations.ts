import { z } from 'zod';
import { filledLine, flag, id, nothing, pageOf, paging, several } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { threadReference } from '@/lib/threads/schemas';
import { inboxCountsSchema, inboxNotificationSchema, threadSummarySchema } from './schemas';

export const countInbox = defineOperation({
  name: 'count_inbox',
  route: 'GET /api/inbox',
  summary: 'Count the decisions that you can answer and your unread notifications',
  allow: ['viewer'],
  input: nothing,
  output: inboxCountsSchema,
});

export const listNotifications = defineOperation({
  name: 'list_notifications',
  route: 'GET /api/notifications',
  summary: 'List your mentions, replies, assignments, results and failures, newest first',
  allow: ['viewer'],
  input: z.strictObject({
    ...paging,
    unread: flag.optional(),
    type: several(filledLine(40).toLowerCase(), 20).optional(),
    thread: threadReference.optional(),
  }),
  output: pageOf('notifications', inboxNotificationSchema),
});

export const markNotifications = defineOperation({
  name: 'mark_notifications',
  route: 'POST /api/notifications/read',
  summary: 'Mark your notifications as read or unread: all of them, or those that the fields name',
  allow: ['viewer'],
  input: z.strictObject({
    read: z.boolean().default(true),
    ids: several(id).optional(),
    thread: threadReference.optional(),
    up_to: z
      .int()
      .optional()
      .describe('The newest seq that you have seen. Later ones stay unread.'),
  }),
  output: inboxCountsSchema,
});

export const listThreads = defineOperation({
  name: 'list_threads',
  route: 'GET /api/threads',
  summary: 'List the squad channel and the direct threads, with their last comments',
  allow: ['viewer', 'agent'],
  input: z.strictObject(paging),
  output: pageOf('threads', threadSummarySchema),
});
