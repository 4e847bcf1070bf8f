import { z } from 'zod';
import { acknowledged, flag, pageOf, paging, teammateName } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { SESSION_STALE_MINUTES } from './limits';
import { sessionReportSchema, sessionSchema } from './schemas';

export const reportSession = defineOperation({
  name: 'report_session',
  route: 'POST /api/sessions',
  summary: 'Say where one of your sessions stands. Each report replaces the one before.',
  allow: ['agent'],
  input: sessionReportSchema,
  output: acknowledged,
  handler: (input, context) => context.sqlText({ ...input, stale_minutes: SESSION_STALE_MINUTES }),
});

export const listSessions = defineOperation({
  name: 'list_sessions',
  route: 'GET /api/sessions',
  summary: 'List the sessions that hooks have reported, the one last heard from first',
  allow: ['viewer', 'agent'],
  input: z.strictObject({
    ...paging,
    agent: teammateName.optional(),
    live: flag.default(false).describe('Only those that are open and were heard from lately'),
  }),
  output: pageOf('sessions', sessionSchema),
});
