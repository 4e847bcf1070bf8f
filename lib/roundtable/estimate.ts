import type { Schedule, Slot } from './schemas';

/** Until a conversation has been measured. A runtime on a machine adds a long prompt of its own. */
const ASSUMED_TOKENS = { hosted: 2000, machine: 12_000 };

export interface Estimate {
  conversations: number;
  runs: number;
  tokensPerRun: number;
  tokens: number;
  /** Null while the squad has no priced run to go by. */
  usd: number | null;
}

/** What these slots can be expected to spend in a day. */
export function estimateDay(
  slots: Slot[],
  {
    formats,
    tokens_per_turn,
    usd_per_token,
  }: Pick<Schedule, 'formats' | 'tokens_per_turn' | 'usd_per_token'>,
  agents: { runtime: string }[],
): Estimate {
  let [conversations, runs] = [0, 0];
  for (const { format, chance } of slots) {
    const { least_turns, most_turns } = formats.find((rules) => rules.format === format)!;
    const turns = agents.length > 1 ? (least_turns + most_turns) / 2 : 1;
    conversations += chance / 100;
    // The summary is one more run.
    runs += (chance / 100) * (turns + 1);
  }
  const hosted = agents.filter(({ runtime }) => runtime === 'hosted').length / (agents.length || 1);
  const tokensPerRun =
    tokens_per_turn ?? hosted * ASSUMED_TOKENS.hosted + (1 - hosted) * ASSUMED_TOKENS.machine;
  const tokens = runs * tokensPerRun;
  return {
    conversations,
    runs,
    tokensPerRun,
    tokens,
    usd: usd_per_token && tokens * usd_per_token,
  };
}
