import { z } from 'zod';
import { choice, pageOf, paging, taskReference, teammateName, time } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { activitySchema, CATEGORIES } from './schemas';

export type { Activity } from './schemas';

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
