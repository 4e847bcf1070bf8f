import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Claims } from './access.ts';
import type { Feed } from './feed.ts';

const MAX_CHANNELS = 100;
const MAX_WAITING_FRAMES = 500;

const ref = z.string().nullable();
const payloadSchema = z.object({
  access_token: z.string().nullish(),
  config: z.object({ private: z.boolean().optional() }).optional(),
});
const topicSchema = z
  .string()
  .max(255)
  .refine((topic) => !topic.includes('\0'));
/** Phoenix's frame: join ref, ref, topic, event, payload. */
const frameSchema = z.tuple([ref, ref, topicSchema, z.string(), payloadSchema]);
type Frame = z.infer<typeof frameSchema>;

export interface ClientServices {
  feed: Feed;
  /** The token's claims, if its holder may read the topic. */
  authorize(token: string, topic: string): Promise<Claims | undefined>;
  idleMs: number;
  maxUnsentBytes: number;
}

interface Channel {
  joinRef: string | null;
  unfollow(): void;
  expiry?: NodeJS.Timeout;
}

function parseFrame(text: string): Frame | undefined {
  try {
    return frameSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Speaks the receive-only, private Broadcast part of Realtime's protocol with one socket. */
export function serveClient(socket: WebSocket, services: ClientServices): void {
  const channels = new Map<string, Channel>();
  const idle = setTimeout(() => socket.terminate(), services.idleMs);

  function send(...frame: [string | null, string | null, string, string, unknown]): void {
    // A reader that falls behind is dropped. It reconnects and refetches, so it loses nothing.
    if (socket.bufferedAmount > services.maxUnsentBytes) socket.terminate();
    else socket.send(JSON.stringify(frame));
  }

  function reply([joinRef, ref, name]: Frame, refusal?: string): void {
    const answer = refusal
      ? { status: 'error', response: { reason: refusal } }
      : { status: 'ok', response: {} };
    send(joinRef, ref, name, 'phx_reply', answer);
  }

  function leave(name: string): void {
    clearTimeout(channels.get(name)?.expiry);
    channels.get(name)?.unfollow();
    channels.delete(name);
  }

  function expel(name: string, { joinRef }: Channel, message: string): void {
    leave(name);
    send(joinRef, null, name, 'system', { extension: 'system', status: 'error', message });
    send(joinRef, joinRef, name, 'phx_close', {});
  }

  function expelAtExpiry(name: string, channel: Channel, { exp }: Claims): void {
    clearTimeout(channel.expiry);
    channel.expiry = setTimeout(expel, exp * 1000 - Date.now(), name, channel, 'Token has expired');
  }

  async function join(frame: Frame, topic: string): Promise<void> {
    const [joinRef, , name, , { access_token, config }] = frame;
    leave(name);
    if (!config?.private) return reply(frame, 'Only private channels are offered.');
    if (channels.size >= MAX_CHANNELS)
      return reply(frame, `The limit is ${MAX_CHANNELS} channels.`);
    const claims = await services.authorize(access_token ?? '', topic);
    if (!claims) return reply(frame, `Unauthorized: you may not read the topic ${topic}.`);

    const unfollow = await services.feed.follow(topic, ({ id, event, payload }) =>
      send(null, null, name, 'broadcast', { type: 'broadcast', event, payload, meta: { id } }),
    );
    const channel = { joinRef, unfollow };
    channels.set(name, channel);
    expelAtExpiry(name, channel, claims);
    reply(frame);
  }

  async function renew(name: string, topic: string, token: string): Promise<void> {
    const claims = await services.authorize(token, topic);
    const channel = channels.get(name);
    if (!channel) return;
    if (claims) expelAtExpiry(name, channel, claims);
    else expel(name, channel, `Unauthorized: you may no longer read the topic ${topic}.`);
  }

  async function handle(frame: Frame): Promise<void> {
    const [joinRef, , name, event, payload] = frame;
    const topic = name.replace(/^realtime:/, '');
    if (event === 'phx_join') return join(frame, topic);
    if (event === 'access_token') return renew(name, topic, payload.access_token ?? '');
    if (event !== 'phx_leave') return reply(frame, 'Channels here only receive.');
    if (channels.get(name)?.joinRef === joinRef) leave(name);
    reply(frame);
  }

  // In turn, so that a leave never overtakes the join before it.
  let queue = Promise.resolve();
  let waiting = 0;
  function enqueue(step: () => Promise<void> | void): void {
    waiting++;
    queue = queue
      .then(step)
      .catch((error: unknown) => {
        console.error('Realtime could not serve a client:', error);
        socket.close(1011);
      })
      .finally(() => waiting--);
  }

  socket.on('message', (data) => {
    idle.refresh();
    const frame = parseFrame(data.toString());
    if (!frame) socket.close(1003, 'Expected a JSON frame of protocol 2.0.0.');
    else if (frame[3] === 'heartbeat') reply(frame);
    else if (waiting >= MAX_WAITING_FRAMES) socket.terminate();
    else enqueue(() => handle(frame));
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    clearTimeout(idle);
    enqueue(() => [...channels.keys()].forEach(leave));
  });
}
