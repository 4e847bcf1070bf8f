import { z } from 'zod';
import { line, pageOf, paging, several, teammateName } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { relationshipDetailSchema, relationshipSchema, standingSchema } from './schemas';

const pair = z.strictObject({ handle: teammateName, other: teammateName });
const handles = several(z.string().trim().toLowerCase().max(40), 50);

export const listRelationships = defineOperation({
  name: 'list_relationships',
  route: 'GET /api/relationships',
  summary: 'List the relationships, one for each pair of agents',
  allow: ['viewer', 'agent'],
  input: z.strictObject({
    ...paging,
    agent: teammateName.optional(),
  }),
  output: pageOf('relationships', relationshipSchema),
});

export const getRelationshipMatrix = defineOperation({
  name: 'get_relationship_matrix',
  route: 'GET /api/relationship-matrix',
  summary:
    'Read the affinities between two lists of handles. A pair that is left out stands at 0.50.',
  allow: ['viewer', 'agent'],
  input: z.strictObject({ rows: handles, columns: handles }),
  output: z.object({ pairs: z.array(standingSchema) }),
});

export const getRelationship = defineOperation({
  name: 'get_relationship',
  route: 'GET /api/relationships/:handle/:other',
  summary: 'Read a relationship, with its last twenty changes',
  allow: ['viewer', 'agent'],
  input: pair,
  output: relationshipDetailSchema,
});

export const updateRelationship = defineOperation({
  name: 'update_relationship',
  route: 'PATCH /api/relationships/:handle/:other',
  summary: "Set a pair's backstory or affinity",
  allow: ['admin'],
  input: pair.extend({
    backstory: line(500).optional().describe('Empty tells it from the facts again'),
    affinity: z.number().min(0.1).max(0.95).optional(),
  }),
  output: relationshipDetailSchema,
});
