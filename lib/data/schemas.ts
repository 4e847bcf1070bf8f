import { z } from 'zod';
import { id, line, time } from '@/lib/api/fields';
import { LIMITS } from '@/lib/api/limits';
import { squadSettingsSchema, squadSpecSchema } from '@/lib/squads/schemas';

const rows = z.array(z.record(z.string(), z.unknown()));

// The server's own limits rest on these, so they are held to the rules for a new squad.
const squadRow = z.object({
  id,
  name: squadSpecSchema.shape.name,
  timezone: squadSpecSchema.shape.timezone.default('UTC'),
  brief: z.string().max(LIMITS.brief).default(''),
  protocols: squadSpecSchema.shape.protocols.default([]),
  first_tasks: squadSpecSchema.shape.first_tasks.default([]),
  settings: squadSettingsSchema.partial().default({}),
});

export const squadFileSchema = z.strictObject({
  format: z.literal('mission-control-squad', 'is not that of a squad export'),
  version: z.literal(1, 'is not one that this server reads'),
  exported_at: time,
  exported_by: line(40),
  tables: z.object({ squads: z.array(squadRow).length(1) }).catchall(rows),
});
export type SquadFile = z.output<typeof squadFileSchema>;
