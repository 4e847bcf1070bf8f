import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isShuttingDown, shutDown } from '../../lib/service/shutdown.ts';

/** Counts the requests under way, so that a stop can wait for them. */
export function watchRequests(server: Server): { drain(seconds: number): Promise<void> } {
  let underWay = 0;
  const ended = () => underWay--;
  server.on('request', (_request, response) => {
    underWay++;
    response.on('close', ended);
    // A busy connection is never idle, so it has to be told to go elsewhere.
    if (isShuttingDown()) response.setHeader('connection', 'close');
  });

  async function finishWork(): Promise<void> {
    await shutDown();
    while (underWay > 0) await sleep(20);
  }

  return {
    async drain(seconds) {
      server.close();
      await Promise.race([finishWork(), sleep(seconds * 1000)]);
      server.closeAllConnections();
    },
  };
}
