import { z } from 'zod';
import { pageOf, paging, teammateName } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { agentCountsSchema, profileSchema, trailStepSchema } from './schemas';

export const getAgentProfile = defineOperation({
  name: 'get_agent_profile',
  route: 'GET /api/agents/:handle/profile',
  summary: "Read an agent's current work, last result, counts, pattern, collaborators and trail",
  allow: ['viewer'],
  input: z.strictObject({ handle: teammateName }),
  output: profileSchema,
});

export const listAgentTrail = defineOperation({
  name: 'list_agent_trail',
  route: 'GET /api/agents/:handle/trail',
  summary: "List an agent's starts, waits and completions, newest first",
  allow: ['viewer'],
  input: z.strictObject({ handle: teammateName, ...paging }),
  output: pageOf('trail', trailStepSchema),
});

export const listAgentCounts = defineOperation({
  name: 'list_agent_counts',
  route: 'GET /api/agent-counts',
  summary: "Count each agent's tasks, comments and messages",
  allow: ['viewer'],
  input: z.strictObject(paging),
  output: pageOf('counts', agentCountsSchema),
});
