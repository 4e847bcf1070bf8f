import { z } from 'zod';
import { time } from '@/lib/api/fields';
import { sourceLinkSchema } from '@/lib/memory/schemas';

export const standingSchema = z.object({
  agents: z.tuple([z.string(), z.string()]),
  affinity: z.number(),
  label: z.enum(['Allies', 'Good', 'Neutral', 'Tense', 'Friction']),
});
export type PairStanding = z.output<typeof standingSchema>;
export type AffinityLabel = PairStanding['label'];

export const relationshipSchema = standingSchema.extend({
  backstory: z.string(),
  interactions: z.int(),
  good: z.int(),
  bad: z.int(),
});

export const relationshipDetailSchema = relationshipSchema.extend({
  changes: z
    .array(
      z.object({
        seq: z.int(),
        change: z.number(),
        affinity: z.number(),
        source: z.enum(['conversation', 'review', 'hand-off', 'person']),
        reason: z.string(),
        link: sourceLinkSchema,
        created_at: time,
      }),
    )
    .describe('The last twenty, newest first'),
});
export type RelationshipDetail = z.output<typeof relationshipDetailSchema>;
