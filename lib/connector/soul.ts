import { join } from 'node:path';
import { readText, sha256, writeText } from './files';
import type { Placement } from './heartbeat';
import type { LocalAgent, SoulRecord } from './local-agent';
import { asAgent, isPermanent } from './server';

export function soulPath(agent: LocalAgent): string {
  return join(agent.workspace, 'SOUL.md');
}

/** An editor's byte-order mark and line ends are not an edit. */
export function normalizeSoul(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

type DashboardSoul = Pick<Placement, 'soul' | 'soul_hash'>;

/** Until a first version is allowed here, SOUL.md is empty, so that no runtime writes its own. */
function recordOf(agent: LocalAgent): SoulRecord {
  return agent.soul.read() ?? { content: '', hash: '' };
}

/** SOUL.md's text, if it is an edit that the server has not seen. */
function unseenEdit(agent: LocalAgent, dashboard: DashboardSoul): string | undefined {
  const text = normalizeSoul(readText(soulPath(agent)) ?? '');
  const { hash, offered } = recordOf(agent);
  return text && ![hash, offered, dashboard.soul_hash].includes(sha256(text)) ? text : undefined;
}

export function soulNeedsSync(agent: LocalAgent, dashboard: DashboardSoul): boolean {
  return (
    (dashboard.soul_hash !== null && dashboard.soul_hash !== recordOf(agent).hash) ||
    readText(soulPath(agent)) === undefined ||
    unseenEdit(agent, dashboard) !== undefined
  );
}

async function offerEdit(agent: LocalAgent, content: string): Promise<void> {
  const hash = sha256(content);
  try {
    await asAgent(agent)('POST /api/agents/:handle/soul-versions', {
      handle: agent.handle,
      content,
    });
  } catch (error) {
    if (!isPermanent(error)) throw error;
    const copy = join(agent.workspace, `SOUL.${hash.slice(0, 8)}.md`);
    writeText(copy, content);
    agent.log(`The edited SOUL.md was refused (${error.message}). It is kept as ${copy}.`);
  }
  agent.soul.write({ ...recordOf(agent), offered: hash });
}

/**
 * Call this under the agent's work lock, so that it happens between turns.
 * Says whether it wrote a new version.
 */
export async function syncSoul(agent: LocalAgent, dashboard: DashboardSoul): Promise<boolean> {
  const edit = unseenEdit(agent, dashboard);
  if (edit !== undefined) await offerEdit(agent, edit);

  const record = recordOf(agent);
  const { soul: content, soul_hash: hash } = dashboard;
  if (content !== null && hash !== null && hash !== record.hash) {
    writeText(soulPath(agent), content);
    agent.soul.write({ content, hash });
    return true;
  }
  if (readText(soulPath(agent)) === undefined) writeText(soulPath(agent), record.content);
  return false;
}
