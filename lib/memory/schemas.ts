import { z } from 'zod';
import { time } from '@/lib/api/fields';
import { MEMORY_KINDS, MEMORY_SOURCES } from './kinds';

export const sourceLinkSchema = z
  .object({ label: z.string(), path: z.string().describe('A page below /s/<slug>/') })
  .nullable();
export type SourceLink = z.output<typeof sourceLinkSchema>;

export const memorySchema = z.object({
  id: z.string(),
  agent: z.string(),
  kind: z.enum(MEMORY_KINDS),
  text: z.string(),
  confidence: z.number(),
  source: z.enum(MEMORY_SOURCES),
  author: z.string().nullable(),
  link: sourceLinkSchema,
  times: z.int().describe('How often it has been said. Near-duplicates merge.'),
  updated_at: time,
});
export type Memory = z.output<typeof memorySchema>;
