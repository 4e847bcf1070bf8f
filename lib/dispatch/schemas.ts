import { z } from 'zod';
import { missionSchema } from '@/lib/missions/schemas';

export const dispatchSchema = missionSchema.extend({
  squad_id: z.string(),
  planner: z
    .object({
      agent: z.string(),
      running: z.boolean(),
      waiting: z.string().nullable().describe('What holds the planning up, if anything'),
      last_error: z.string().nullable(),
    })
    .nullable()
    .describe('Null once there is a plan'),
  drafts: z.record(z.string(), z.string()).describe('The last words of each live step, by task id'),
  usage: z.object({
    tokens: z.number(),
    cost_usd: z.number(),
    unpriced: z.boolean().describe('Some of its runs have no known price'),
  }),
});
export type Dispatch = z.output<typeof dispatchSchema>;

export const routeSchema = z.object({
  kind: z.string(),
  pinned: z.string().nullable(),
  signatures: z.array(z.string()).describe('Briefs that open with these words skip planning'),
  records: z
    .array(
      z.object({
        agent: z.string(),
        standing: z.string(),
        available: z.boolean(),
        pinned: z.boolean(),
        done: z.int(),
        failed: z.int(),
        approved: z.int(),
        returned: z.int(),
        last_outcome: z.enum(['done', 'failed', 'returned']).nullable(),
        cost_usd: z.number().nullable().describe('The mean of the jobs done; null if unpriced'),
        seconds: z.number().nullable(),
      }),
    )
    .describe("Best first. Each is an agent's last 20 jobs of this kind."),
});
export type LearnedRoute = z.output<typeof routeSchema>;
