import { orgChart } from '@/lib/agents/org-chart';
import type { ChosenModel } from '@/lib/models/choose';
import { applyChanges, pathOf } from '@/lib/designer/changes';
import { design } from '@/lib/designer/design';
import { BLANK } from '@/lib/designer/editing';
import type { BRIEFS } from './designer-briefs.ts';

const SOUL_SECTIONS = 5;

/** Designs one brief as the product does, asks for one small change, and checks both by rule. */
export async function scoreBrief(
  model: ChosenModel,
  { text, size, covers = [] }: (typeof BRIEFS)[number],
): Promise<Record<string, boolean>> {
  const turn = (spec, message) =>
    design(model, { spec, message, isLive: false, byHand: [], earlierTurns: [] });
  const first = await turn(BLANK, text);
  const { spec } = applyChanges(BLANK, first.changes);
  const { agents } = spec;
  if (!size) return { 'asks when it must': agents.length === 0 && first.reply.includes('?') };
  if (agents.length === 0) return { 'designs without asking': false };

  const jobs = agents
    .map(({ handle, role, capabilities }) => [handle, role, ...capabilities])
    .join()
    .toLowerCase();
  const { handle } = agents.at(-1);
  const second = await turn(spec, `Set the emoji of @${handle} to 🦩. Change nothing else.`);
  return {
    'designs without asking': true,
    'valid at the first try': !first.repaired,
    'right size': agents.length >= size[0] && agents.length <= size[1],
    'covers the work': covers.every((pattern) => pattern.test(jobs)),
    'one chain of command':
      orgChart(agents)
        .map(({ agent }) => agent.type)
        .join() === 'lead',
    'full SOUL.md files': agents.every(
      ({ soul }) => soul?.match(/^## /gm)?.length >= SOUL_SECTIONS,
    ),
    'distinct voices':
      new Set(agents.flatMap(({ voice }) => voice.tone || [])).size === agents.length,
    'protocols and first tasks': spec.protocols.length > 0 && spec.first_tasks.length > 0,
    'changes only what was asked': second.changes.map(pathOf).join() === `@${handle}.emoji`,
  };
}
