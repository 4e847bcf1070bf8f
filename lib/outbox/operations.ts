import { z } from 'zod';
import { acknowledged, id, pageOf, paging } from '@/lib/api/fields';
import { parseInput } from '@/lib/api/input';
import { defineOperation } from '@/lib/api/operation';
import { seal } from '@/lib/secrets/sealing';
import { newSigningSecret } from '@/lib/webhooks/signatures';
import { EVENTS, KIND_LABELS } from './kinds';
import {
  type Address,
  addressInput,
  deliverySchema,
  type Destination,
  destinationInput,
  destinationSchema,
  destinationSettings,
} from './schemas';

const TELEGRAM_API = 'https://api.telegram.org';
const one = z.strictObject({ id });

export const listDestinations = defineOperation({
  name: 'list_destinations',
  route: 'GET /api/destinations',
  summary: "List where the squad's notifications go. No address or token is shown.",
  allow: ['admin'],
  input: z.strictObject(paging),
  output: pageOf('destinations', destinationSchema),
});

export const addDestination = defineOperation({
  name: 'add_destination',
  route: 'POST /api/destinations',
  summary: 'Send notifications to Slack, Discord, Telegram, ntfy or a signed webhook',
  allow: ['admin'],
  input: destinationInput,
  output: destinationSchema.extend({
    secret: z.string().nullable().describe("A webhook's signing secret, shown only now"),
  }),
  status: 201,
  async handler(input, context) {
    // Someone who may not do this is told so, whatever they sent.
    await context.sql({}, 'get_squad');
    const {
      kind,
      url = TELEGRAM_API,
      token,
      chat_id,
      ...settings
    } = parseInput(addressInput, input);
    const secret = kind === 'webhook' ? newSigningSecret() : null;
    const address: Address = { url, token: secret ?? token, chat_id };
    const destination = await context.sql<Destination>({
      name: KIND_LABELS[kind],
      events: EVENTS,
      enabled: true,
      ...settings,
      kind,
      host: new URL(url).host,
      sealed_address: await seal(JSON.stringify(address)),
      origin: context.origin,
    });
    return { ...destination, secret };
  },
});

export const updateDestination = defineOperation({
  name: 'update_destination',
  route: 'PATCH /api/destinations/:id',
  summary: 'Rename a destination, choose its events, or switch it off',
  allow: ['admin'],
  input: destinationSettings.extend({ id }),
  output: destinationSchema,
});

export const removeDestination = defineOperation({
  name: 'remove_destination',
  route: 'DELETE /api/destinations/:id',
  summary: 'Remove a destination, with its secrets and its log',
  allow: ['admin'],
  input: one,
  output: acknowledged,
});

export const testDestination = defineOperation({
  name: 'test_destination',
  route: 'POST /api/destinations/:id/test',
  summary: 'Queue a test message. The delivery log says how it went.',
  allow: ['admin'],
  input: one,
  output: deliverySchema,
});

export const listDeliveries = defineOperation({
  name: 'list_deliveries',
  route: 'GET /api/deliveries',
  summary: 'Read the delivery log, newest first',
  allow: ['admin'],
  input: z.strictObject({ ...paging, destination_id: id.optional() }),
  output: pageOf('deliveries', deliverySchema),
});

export const retryDelivery = defineOperation({
  name: 'retry_delivery',
  route: 'POST /api/deliveries/:id/retry',
  summary: 'Try a message that has not arrived again now',
  allow: ['admin'],
  input: one,
  output: deliverySchema,
});
