import { z } from 'zod';
import { acknowledged, pageOf, paging } from '@/lib/api/fields';
import { type Context, defineOperation, type JsonText } from '@/lib/api/operation';
import { seal } from '@/lib/secrets/sealing';
import {
  providerInput,
  providerName,
  providerSchema,
  providerTestSchema,
  type SealedProvider,
} from './schemas';

const oneProvider = z.strictObject({ name: providerName });

// A squad's keys and a person's own differ only in who holds them, which RLS decides.
const listing = { input: z.strictObject(paging), output: pageOf('providers', providerSchema) };
const removing = { input: oneProvider, output: acknowledged };
const saving = {
  input: providerInput,
  output: providerSchema,
  async handler(
    { api_key, ...provider }: z.output<typeof providerInput>,
    context: Context,
  ): Promise<JsonText> {
    return context.sqlText({ ...provider, sealed_key: api_key ? await seal(api_key) : null });
  },
};
const testing = {
  input: oneProvider,
  output: providerTestSchema,
  longRunning: true as const,
  writes: () => false,
  async handler(input: object, context: Context): Promise<z.output<typeof providerTestSchema>> {
    const provider = await context.sql<SealedProvider>(input);
    const { tryProvider } = await import('@/lib/models/try-provider');
    return tryProvider(provider, context.signal);
  },
};

export const listProviders = defineOperation({
  ...listing,
  name: 'list_providers',
  route: 'GET /api/providers',
  summary: "List the squad's model providers, or your own if you have no squad. No key is shown.",
  allow: ['viewer', 'account'],
});

export const saveProvider = defineOperation({
  ...saving,
  name: 'save_provider',
  route: 'PUT /api/providers/:name',
  summary: 'Store a model provider and its key for the squad, or for yourself if you have no squad',
  allow: ['admin', 'account'],
});

export const removeProvider = defineOperation({
  ...removing,
  name: 'remove_provider',
  route: 'DELETE /api/providers/:name',
  summary: 'Remove a model provider and its key',
  allow: ['admin', 'account'],
});

export const testProvider = defineOperation({
  ...testing,
  name: 'test_provider',
  route: 'POST /api/providers/:name/test',
  summary: 'Make one small model call with a stored key, and say how it went',
  allow: ['admin', 'account'],
});

export const listOwnProviders = defineOperation({
  ...listing,
  name: 'list_own_providers',
  route: 'GET /api/account/providers',
  summary: 'List your own model providers, which design new squads',
  allow: ['account'],
});

export const saveOwnProvider = defineOperation({
  ...saving,
  name: 'save_own_provider',
  route: 'PUT /api/account/providers/:name',
  summary: 'Store a model provider and its key for yourself',
  allow: ['account'],
});

export const removeOwnProvider = defineOperation({
  ...removing,
  name: 'remove_own_provider',
  route: 'DELETE /api/account/providers/:name',
  summary: 'Remove one of your own model providers. Copies in squads stay.',
  allow: ['account'],
});

export const testOwnProvider = defineOperation({
  ...testing,
  name: 'test_own_provider',
  route: 'POST /api/account/providers/:name/test',
  summary: 'Make one small model call with one of your own keys',
  allow: ['account'],
});
