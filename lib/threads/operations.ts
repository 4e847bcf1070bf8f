import { z } from 'zod';
import { choice, filledText, pageOf, paging, taskReference, text } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { withMentions } from './mentions';
import { audienceSchema, commentSchema, threadReference, threadSchema } from './schemas';

const oneThread = z.strictObject({ id: threadReference });
const commentPaging = { ...paging, order: choice(['oldest', 'newest']).default('oldest') };

export const getThread = defineOperation({
  name: 'get_thread',
  route: 'GET /api/threads/:id',
  summary: "Read a task's thread, the squad channel, or an agent's direct thread",
  allow: ['viewer', 'agent'],
  input: oneThread,
  output: threadSchema,
});

export const listComments = defineOperation({
  name: 'list_comments',
  route: 'GET /api/threads/:id/comments',
  summary: "List a thread's comments",
  allow: ['viewer', 'agent'],
  input: oneThread.extend(commentPaging),
  output: pageOf('comments', commentSchema),
});

export const postComment = defineOperation({
  name: 'post_comment',
  route: 'POST /api/threads/:id/comments',
  summary: 'Comment in a thread. An @mention wakes the agent that it names.',
  allow: ['member', 'agent'],
  input: oneThread.extend({ body: filledText() }),
  output: commentSchema,
  status: 201,
  handler: (input, context) => context.sqlText(withMentions(input)),
});

export const listTaskComments = defineOperation({
  ...listComments,
  name: 'list_task_comments',
  route: 'GET /api/tasks/:id/comments',
  summary: "List a task's comments",
  input: z.strictObject({ id: taskReference, ...commentPaging }),
  handler: (input, context) => context.sqlText(input, listComments.name),
});

export const postTaskComment = defineOperation({
  ...postComment,
  name: 'post_task_comment',
  route: 'POST /api/tasks/:id/comments',
  summary: 'Comment on a task. An @mention wakes the agent that it names.',
  input: z.strictObject({ id: taskReference, body: filledText() }),
  handler: (input, context) => context.sqlText(withMentions(input), postComment.name),
});

export const previewComment = defineOperation({
  name: 'preview_comment',
  route: 'POST /api/threads/:id/preview',
  summary: 'See who a comment would wake, without posting it',
  allow: ['member', 'agent'],
  input: oneThread.extend({ body: text() }),
  output: audienceSchema,
  writes: () => false,
  handler: (input, context) => context.sqlText(withMentions(input)),
});

export const setSubscription = defineOperation({
  name: 'set_subscription',
  route: 'PUT /api/threads/:id/subscription',
  summary: 'Follow a thread, or stop following it',
  allow: ['member', 'agent'],
  input: oneThread.extend({ subscribed: z.boolean() }),
  output: threadSchema,
});
