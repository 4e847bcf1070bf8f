import { join } from 'node:path';
import type { Installation } from '../../installation';
import type { Member } from '../runtime';
import { agentId, askOpenClaw, callGateway } from './cli';

interface Entry {
  workspace?: string;
  identity?: { name?: string };
  model?: unknown;
}

export interface AgentsConfig {
  defaults?: { heartbeat?: { agentId?: string; every?: string } };
  entries?: Record<string, Entry>;
}

export function readAgentsConfig(): Promise<AgentsConfig> {
  return askOpenClaw(['config', 'get', 'agents']);
}

/** OpenClaw expands ${NAME} in its settings, which would let a name read the environment. */
function inert(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('${', '$ {');
}

function isOurs(installation: Installation, entry: Entry): boolean {
  return entry.workspace?.startsWith(join(installation.folder, 'workspaces', '/')) ?? false;
}

interface Change {
  id: string;
  method: 'agents.create' | 'agents.update' | 'agents.delete';
  params: object;
}

/**
 * The gateway calls that make its agents match. A model chosen in OpenClaw is left alone.
 * Never patch the settings instead: an entry under a once-deleted id brings the gateway down.
 */
export function agentChanges(
  installation: Installation,
  members: Member[],
  { entries = {} }: AgentsConfig,
): Change[] {
  const changes: Change[] = [];
  for (const { agent, profile } of members) {
    // An adopted agent's settings stay its owner's.
    if (agent.adoption.read()) continue;
    const id = agentId(agent);
    const found = entries[id];
    if (found && !isOurs(installation, found)) {
      throw new Error(`OpenClaw already has an agent "${id}" that is not this squad's.`);
    }
    // A new agent's id is made from its name, so its real name follows in an update.
    const { workspace } = agent;
    if (!found) changes.push({ id, method: 'agents.create', params: { name: id, workspace } });
    const name = inert(profile.name);
    const model = profile.model ? inert(profile.model) : undefined;
    if (found?.identity?.name !== name || (model && found.model !== model)) {
      changes.push({ id, method: 'agents.update', params: { agentId: id, name, model } });
    }
  }
  for (const [id, entry] of Object.entries(entries)) {
    if (!isOurs(installation, entry) || members.some(({ agent }) => agentId(agent) === id))
      continue;
    changes.push({ id, method: 'agents.delete', params: { agentId: id, deleteFiles: false } });
  }
  return changes;
}

export async function installAgents(
  installation: Installation,
  members: Member[],
  say: (line: string) => void,
): Promise<void> {
  const changes = agentChanges(installation, members, await readAgentsConfig());
  for (const { id, method, params } of changes) {
    if (method === 'agents.create') say(`Adding ${id} to OpenClaw…`);
    if (method === 'agents.delete') say(`Removing ${id} from OpenClaw…`);
    await callGateway(method, params);
  }
}
