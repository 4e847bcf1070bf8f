import { join } from 'node:path';
import { readText, sha256, writeText } from './files';
import type { Placement } from './heartbeat';
import type { LocalAgent } from './local-agent';
import { asAgent, isPermanent } from './server';

export function soulPath(agent: LocalAgent): string {
  return join(agent.workspace, 'SOUL.md');
}

/** An editor's byte-order mark and line ends are not an edit. */
function normalize(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** SOUL.md's text, if it is an edit that the server has not seen. */
function unseenEdit(agent: LocalAgent, placement: Placement): string | undefined {
  const text = normalize(readText(soulPath(agent)) ?? '');
  const record = agent.soul.read();
  const known = [sha256(normalize(record?.content ?? '')), record?.offered, placement.soul_hash];
  return text && !known.includes(sha256(text)) ? text : undefined;
}

export function soulNeedsSync(agent: LocalAgent, placement: Placement): boolean {
  const record = agent.soul.read();
  return (
    (placement.soul_hash !== null && placement.soul_hash !== record?.hash) ||
    (record !== undefined && readText(soulPath(agent)) === undefined) ||
    unseenEdit(agent, placement) !== undefined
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
  const record = agent.soul.read();
  if (record) agent.soul.write({ ...record, offered: hash });
}

/** Call this under the agent's work lock, so that it happens between turns. */
export async function syncSoul(agent: LocalAgent, placement: Placement): Promise<void> {
  const edit = unseenEdit(agent, placement);
  if (edit !== undefined) await offerEdit(agent, edit);

  const record = agent.soul.read();
  const { soul: content, soul_hash: hash } = placement;
  if (content !== null && hash !== null && hash !== record?.hash) {
    writeText(soulPath(agent), content);
    agent.soul.write({ content, hash });
  } else if (record && readText(soulPath(agent)) === undefined) {
    writeText(soulPath(agent), record.content);
  }
}
