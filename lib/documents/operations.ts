import { z } from 'zod';
import { id, taskReference, time, title } from '@/lib/api/fields';
import { LIMITS } from '@/lib/api/limits';
import { defineOperation } from '@/lib/api/operation';

const documentSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  task_id: z.string().nullable(),
  author: z.string().nullable(),
  created_at: time,
});

export const createDocument = defineOperation({
  name: 'create_document',
  route: 'POST /api/documents',
  summary: 'Save a Markdown document, such as a result that is too long for its card',
  allow: ['member', 'agent'],
  input: z.strictObject({ title, body: z.string(), task: taskReference.nullish() }),
  output: documentSummarySchema,
  status: 201,
  maxBodyBytes: LIMITS.largeRequestBytes,
});

export const getDocument = defineOperation({
  name: 'get_document',
  route: 'GET /api/documents/:id',
  summary: 'Read a document',
  allow: ['viewer', 'agent'],
  input: z.strictObject({ id }),
  output: documentSummarySchema.extend({ body: z.string() }),
});
