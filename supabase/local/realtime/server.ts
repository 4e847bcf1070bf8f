import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import postgres from 'postgres';
import { WebSocketServer } from 'ws';
import { mayRead, verifyToken } from './access.ts';
import { serveClient } from './client.ts';
import { openFeed } from './feed.ts';

export const REALTIME_PATH = '/realtime/v1/websocket';

const LIMITS = {
  // Clients send a heartbeat every 25 s, but a browser slows a hidden tab's timers to one a minute.
  idleMs: 150_000,
  maxUnsentBytes: 1024 * 1024,
  pruneEveryMs: 30_000,
};

export interface Realtime {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export async function startRealtime(
  adminUrl: string,
  keys: { jwtSecret: string; publishableKey: string },
  otherLimits?: Partial<typeof LIMITS>,
): Promise<Realtime> {
  const limits = { ...LIMITS, ...otherLimits };
  const admin = postgres(adminUrl, { max: 4 });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 64 * 1024 });
  // Clients reconnect and refetch, which is how they catch up after any gap.
  const dropClients = () => sockets.clients.forEach((socket) => socket.terminate());
  const feed = await openFeed(admin, adminUrl, dropClients);

  const pruning = setInterval(() => {
    admin`delete from realtime.messages where inserted_at < now() - interval '5 minutes'`.catch(
      (error: unknown) => console.error('Realtime could not prune its messages:', error),
    );
  }, limits.pruneEveryMs);

  async function authorize(token: string, topic: string) {
    const claims = await verifyToken(token, keys.jwtSecret);
    return claims && (await mayRead(admin, claims, topic)) ? claims : undefined;
  }

  return {
    upgrade(request, socket, head) {
      const query = new URLSearchParams(request.url?.slice(REALTIME_PATH.length));
      if (query.get('apikey') !== keys.publishableKey) {
        socket.end('HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n');
        return;
      }
      sockets.handleUpgrade(request, socket, head, (client) =>
        serveClient(client, { feed, authorize, ...limits }),
      );
    },
    async close() {
      clearInterval(pruning);
      dropClients();
      await Promise.all([feed.close(), admin.end({ timeout: 0 })]);
    },
  };
}
