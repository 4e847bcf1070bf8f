import { isNewer } from '@/lib/machines/is-newer';
import { bundle } from './bundle';
import type { Installation } from './installation';
import { connect } from './server';

/** What to tell the owner when the server has a newer connector. A server that is away has none. */
export async function updateNotice(installation: Installation): Promise<string | undefined> {
  const signal = AbortSignal.timeout(2000);
  const config = await connect(installation.machine.origin)(
    'GET /api/config',
    {},
    { signal },
  ).catch(() => {});
  if (!config || !isNewer(config.version, bundle.version)) return undefined;
  return `Connector ${config.version} is available. To install it: ${installation.commandLine('update')}`;
}
