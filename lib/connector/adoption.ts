import { join } from 'node:path';
import { JsonFile } from './files';
import type { Placement } from './heartbeat';
import { connectorHome } from './installation';
import type { Adoption, LocalAgent } from './local-agent';

export interface Offer extends Adoption {
  origin: string;
  handle: string;
  soul_hash: string;
}

/** What `adopt` last offered. Paths stay on this machine, so a server can never choose one. */
export function offersFile(): JsonFile<Offer[]> {
  return new JsonFile(join(connectorHome(), 'offers.json'));
}

/** Links a newcomer to the owner's agent that it was drafted from, if it came back unchanged. */
export function adoptIfOffered(
  agent: LocalAgent,
  { runtime, soul, soul_hash }: Pick<Placement, 'runtime' | 'soul' | 'soul_hash'>,
): void {
  const offers = offersFile().read() ?? [];
  const offer = offers.find(
    (one) =>
      one.origin === agent.installation.machine.origin &&
      one.handle === agent.handle &&
      one.soul_hash === soul_hash,
  );
  if (!offer || runtime !== 'openclaw' || agent.soul.read()) return;
  agent.adoption.write({ id: offer.id, workspace: offer.workspace });
  // Recorded as already written, so that the file is not touched.
  agent.soul.write({ content: soul ?? '', hash: offer.soul_hash });
  offersFile().write(offers.filter((one) => one !== offer));
}
