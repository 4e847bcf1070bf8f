import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { onStopRequest } from './bootstrap/processes.mjs';
import { exitWithError, progress } from './bootstrap/terminal.mjs';
import { type DataFolder, lockDataFolder } from './data-folder.ts';
import { migrate } from './database/migrate.ts';
import { checkNotifications } from './database/notifications.ts';
import { saveServiceSettings } from './database/service-settings.ts';
import { watchRequests } from './drain.ts';
import { freePort, listen } from './ports.ts';
import { REALTIME_PATH } from './realtime/server.ts';
import type { LaunchSettings } from './settings.ts';
import { type Stack, startStack } from './stack.ts';
import { readMigrations } from './write-migrations.ts';

const STACK_PATHS = /^\/(auth|rest)\/v1\//;
// Longer than a proxy keeps an idle connection, so that it never reuses one we have just closed.
const KEEP_ALIVE_MS = 75_000;

/** What answers every request that is not the stack's. */
export interface WebApp {
  handle: RequestListener;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface ServeSteps {
  /** Slow work, such as a build. It runs once the port and the data are known to be free. */
  prepare?(folder: DataFolder | undefined): Promise<void>;
  /** Runs when `process.env` holds the app's settings. */
  loadApp(address: { hostname: string; port: number }): Promise<WebApp>;
}

function localUrlOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}

/** Runs the product on one port until the process is asked to stop. */
export async function serve(
  settings: LaunchSettings,
  steps: ServeSteps,
): Promise<{ localUrl: string; publicUrl: string; folder?: DataFolder }> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const requests = watchRequests(server);
  let folder: DataFolder | undefined = undefined;
  let stack: Stack | undefined = undefined;

  async function stop(): Promise<void> {
    await requests.drain(settings.MC_SHUTDOWN_SECONDS);
    await stack?.stop();
    process.exit(0);
  }
  onStopRequest(() => void stop().catch(exitWithError));
  process.once('exit', () => folder?.release());

  if (!settings.DATABASE_URL) folder = await lockDataFolder(settings.MC_DATA_DIR);
  await freePort(settings.HOST, settings.PORT);
  await steps.prepare?.(folder);

  // The port is taken first, since the settings name it. Early requests wait for the rest.
  const early: Parameters<RequestListener>[] = [];
  const holdBack: RequestListener = (...exchange) => early.push(exchange);
  server.on('request', holdBack);
  const port = await listen(server, settings.HOST, settings.PORT);
  const localUrl = localUrlOf(settings.HOST, port);
  const publicUrl = settings.MC_PUBLIC_URL ?? localUrl;

  if (folder) {
    progress(`Starting the database in ${folder.path}`);
    stack = await startStack(folder, settings, { localUrl, publicUrl });
  }
  if (settings.DATABASE_URL) {
    await migrate(settings.DATABASE_URL, readMigrations());
    await checkNotifications(settings.DATABASE_URL);
  }
  Object.assign(process.env, stack?.appSettings, { MC_PUBLIC_URL: publicUrl });
  await saveServiceSettings(process.env.DATABASE_URL!, settings);
  const app = await steps.loadApp({ hostname: settings.HOST, port });

  const route: RequestListener = (request, response) =>
    stack && STACK_PATHS.test(request.url ?? '')
      ? stack.gateway(request, response)
      : app.handle(request, response);
  server.off('request', holdBack).on('request', route);
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (stack && request.url?.startsWith(REALTIME_PATH))
      stack.realtime.upgrade(request, socket, head);
    else app.upgrade(request, socket, head);
  });
  for (const exchange of early.splice(0)) route(...exchange);
  return { localUrl, publicUrl, folder };
}
