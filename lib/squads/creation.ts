import { stemOf } from '@/lib/agents/handles';
import { readyToHire } from '@/lib/agents/hiring';
import type { ParsedSquadSpec } from './schemas';

/** The input of `op.create_squad`. Hosted agents cannot work without a key, hence the default. */
export function readyToCreate(
  spec: ParsedSquadSpec,
  linkHash: string,
  withMyKeys = spec.agents.some(({ runtime }) => runtime === 'hosted'),
): object {
  return {
    ...spec,
    slug_stem: stemOf(spec.name, 'squad'),
    agents: spec.agents.map(readyToHire),
    link_hash: linkHash,
    with_my_keys: withMyKeys,
  };
}
