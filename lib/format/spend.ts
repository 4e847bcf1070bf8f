import { formatCompact, formatCost, formatCount } from './numbers';

/** "3 runs, 12K tokens, $0.04" */
export function formatSpend({
  runs,
  tokens,
  cost_usd,
}: {
  runs: number;
  tokens: number;
  cost_usd: number;
}): string {
  const used =
    tokens > 0 ? `, ${formatCompact(tokens)} tokens, ${formatCost(cost_usd, tokens)}` : '';
  return formatCount(runs, 'run') + used;
}
