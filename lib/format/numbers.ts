const whole = new Intl.NumberFormat('en-US');
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** 12,345 */
export function formatNumber(value: number): string {
  return whole.format(value);
}

/** 12.3K */
export function formatCompact(value: number): string {
  return compact.format(value);
}

/** "1 agent", "3 agents" */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** A cost of nothing with tokens used means that the runtime reported no price. */
export function formatCost(usd: number, tokens = 0): string {
  if (usd === 0 && tokens > 0) return 'unpriced';
  return usd > 0 && usd < 0.005 ? '<$0.01' : dollars.format(usd);
}
