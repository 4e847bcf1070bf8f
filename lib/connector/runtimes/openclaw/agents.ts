import { join } from 'node:path';
import type { Installation } from '../../installation';
import type { Member } from '../runtime';
import { agentId, askOpenClaw, runOpenClaw } from './cli';

interface Entry {
  workspace?: string;
  identity?: { name?: string };
  model?: unknown;
}

export interface AgentsConfig {
  ownership?: string;
  defaults?: { heartbeat?: { agentId?: string; every?: string } };
  entries?: Record<string, Entry>;
}

export function readAgentsConfig(): Promise<AgentsConfig> {
  return askOpenClaw(['config', 'get', 'agents']);
}

/** OpenClaw expands ${NAME} in its settings, which would let a name read the environment. */
function inert(text: string): string {
  return text.replaceAll('${', '$ {');
}

function isOurs(installation: Installation, entry: Entry): boolean {
  return entry.workspace?.startsWith(join(installation.folder, 'workspaces', '/')) ?? false;
}

/** The entries to write, and null for those to remove. A model chosen in OpenClaw is left alone. */
export function entryChanges(
  installation: Installation,
  members: Member[],
  { entries = {} }: AgentsConfig,
): Map<string, Entry | null> {
  const changes = new Map<string, Entry | null>();
  for (const [id, entry] of Object.entries(entries)) {
    if (isOurs(installation, entry)) changes.set(id, null);
  }
  for (const { agent, profile } of members) {
    const id = agentId(agent);
    const found = entries[id];
    if (found && !isOurs(installation, found)) {
      throw new Error(`OpenClaw already has an agent "${id}" that is not this squad's.`);
    }
    const name = inert(profile.name);
    const model = profile.model ? inert(profile.model) : found?.model;
    if (found?.identity?.name === name && found.model === model) changes.delete(id);
    else changes.set(id, { workspace: agent.workspace, identity: { name }, model });
  }
  return changes;
}

export async function installAgents(
  installation: Installation,
  members: Member[],
  say: (line: string) => void,
): Promise<void> {
  const config = await readAgentsConfig();
  const changes = entryChanges(installation, members, config);
  if (changes.size === 0) return;
  say(`Updating ${changes.size} of OpenClaw's agents…`);

  // Only `agents add` turns a one-agent install into a roster that keeps the owner's agent as
  // the default. It is slow, so the rest go in one patch.
  const first = members.find(({ agent }) => !config.entries?.[agentId(agent)])?.agent;
  if (first && config.ownership !== 'explicit') {
    const flags = ['--workspace', first.workspace, '--non-interactive'];
    await askOpenClaw(['agents', 'add', agentId(first), ...flags]);
  }
  const input = JSON.stringify({ agents: { entries: Object.fromEntries(changes) } });
  await runOpenClaw(['config', 'patch', '--stdin'], { input });
}
