import { z } from 'zod';
import { pageOf, paging } from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import { digestSchema, totalsSchema } from './schemas';

export const getDigest = defineOperation({
  name: 'get_digest',
  route: 'GET /api/digest',
  summary: "Read a day's standup digest, or with no day what the next one holds so far",
  allow: ['viewer', 'agent'],
  input: z.strictObject({ day: z.iso.date().optional() }),
  output: digestSchema,
});

export const listDigests = defineOperation({
  name: 'list_digests',
  route: 'GET /api/digests',
  summary: 'List the days that have a digest, newest first',
  allow: ['viewer', 'agent'],
  input: z.strictObject(paging),
  output: pageOf('digests', z.object({ day: z.iso.date(), totals: totalsSchema })),
});
