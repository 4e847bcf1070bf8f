import { acknowledged, nothing } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { configAt, publicConfigSchema } from '@/lib/settings/public-config';

export const checkHealth = defineOperation({
  name: 'check_health',
  route: 'GET /api/health',
  summary: 'Answer 200 once the database answers and is migrated',
  allow: ['anyone'],
  input: nothing,
  output: acknowledged,
});

export const getConfig = defineOperation({
  name: 'get_config',
  route: 'GET /api/config',
  summary: 'Say where to sign in',
  allow: ['anyone'],
  input: nothing,
  output: publicConfigSchema,
  handler: async (_input, context) => configAt(context.origin),
});
