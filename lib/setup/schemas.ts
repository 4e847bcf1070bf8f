import { z } from 'zod';
import { agentSchema } from '@/lib/agents/schemas';
import { time } from '@/lib/api/fields';
import { squadSummarySchema } from '@/lib/squads/schemas';

/** What a machine needs to know of an agent. */
export const placedAgentSchema = agentSchema.pick({
  handle: true,
  name: true,
  emoji: true,
  appearance: true,
  type: true,
  role: true,
  runtime: true,
  model: true,
  schedule: true,
  paused: true,
});

export const setupPreviewSchema = z.object({
  squad: squadSummarySchema,
  agents: z.array(placedAgentSchema),
  expires_at: time,
  spent: z.boolean().describe("Only the squad's own people can see a spent link"),
});
export type SetupPreview = z.output<typeof setupPreviewSchema>;

export const redemptionSchema = z.object({
  squad: squadSummarySchema,
  machine_token: z.string(),
  agents: z.array(
    placedAgentSchema.extend({ token: z.string(), soul: z.string(), soul_hash: z.string() }),
  ),
});
export type Redemption = z.output<typeof redemptionSchema>;
