import { z } from 'zod';
import { ApiError } from '@/lib/api/error';
import { acknowledged, filledLine, nothing } from '@/lib/api/fields';
import { LIMITS } from '@/lib/api/limits';
import { defineOperation } from '@/lib/api/operation';
import { seal } from '@/lib/secrets/sealing';
import { stemOf } from '@/lib/agents/handles';
import { newSigningSecret } from '@/lib/webhooks/signatures';
import { withNewIds } from './new-ids';
import { squadFileSchema } from './schemas';

export const exportSquad = defineOperation({
  name: 'export_squad',
  route: 'GET /api/squads/:squad/export',
  summary: 'Export everything in a squad but its secrets',
  allow: ['admin'],
  input: nothing,
  output: squadFileSchema,
});

export const importSquad = defineOperation({
  name: 'import_squad',
  route: 'POST /api/imports',
  summary: 'Make a new, paused squad of your own from an export',
  allow: ['account'],
  input: squadFileSchema,
  output: z.object({ id: z.string(), slug: z.string(), name: z.string() }),
  status: 201,
  maxBodyBytes: LIMITS.largeRequestBytes,
  async handler(file, { sqlText }) {
    const { squads, ...tables } = withNewIds(file.tables);
    const serving = tables.teammates?.filter((one) => one.kind === 'agent' && !one.removed_at);
    if ((serving?.length ?? 0) > LIMITS.agentsPerSquad) {
      const message = `The file is over the limit of ${LIMITS.agentsPerSquad} agents a squad.`;
      throw new ApiError(400, 'invalid_input', message);
    }
    // Nobody learns this secret, so a webhook stays shut until an admin replaces it.
    const shut = await seal(newSigningSecret());
    for (const routine of tables.routines ?? []) {
      routine.sealed_secret = routine.schedule ? null : shut;
    }
    const squad = squads[0]!;
    const slug_stem = stemOf(squad.name, 'squad');
    return sqlText({ squad, slug_stem, tables, exported_by: file.exported_by });
  },
});

export const deleteAccount = defineOperation({
  name: 'delete_account',
  route: 'DELETE /api/account',
  summary: 'Delete your account for good, with the squads in which you are the only person',
  allow: ['account'],
  input: z.strictObject({ confirm: filledLine(320).toLowerCase().describe('Your email address') }),
  output: acknowledged,
  async handler(input, { credential, sqlText }) {
    if (credential.kind === 'user') return sqlText(input);
    throw new ApiError(403, 'forbidden', 'Sign in to delete your account. An API token cannot.');
  },
});
