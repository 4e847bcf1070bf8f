import { useState, type ReactNode } from 'react';
import { ColumnChart } from '@/components/charts/column-chart';
import { Card } from '@/components/ui/card';
import { Section } from '@/components/ui/section';
import { Segmented } from '@/components/ui/segmented';
import { formatCompact, formatCost } from '@/lib/format/numbers';
import { formatDay } from '@/lib/format/time';
import type { Overview } from '@/lib/overview/operations';

type Day = Overview['days'][number];

const UNITS = [
  { value: 'cost_usd', label: 'Cost' },
  { value: 'tokens', label: 'Tokens' },
] as const;

export function Trends({ days }: { days: Day[] }): ReactNode {
  const [chosen, choose] = useState<(typeof UNITS)[number]['value']>();
  const unpriced = days.reduce((sum, day) => sum + day.unpriced_tokens, 0);
  // With no price reported at all, a chart of cost would make real usage look free.
  const unit =
    chosen ?? (unpriced > 0 && days.every((day) => day.cost_usd === 0) ? 'tokens' : 'cost_usd');
  const inTokens = unit === 'tokens';
  const points = (valuesOf: (day: Day) => number[]) =>
    days.map((day) => ({ label: formatDay(day.day), values: valuesOf(day) }));

  return (
    <>
      <Section
        title="Throughput"
        actions={<span className="text-xs/6 text-subtle">{days.length} days</span>}
      >
        <Card className="p-3.5 pt-5">
          <ColumnChart
            label="Tasks ended each day"
            series={[
              { label: 'Done', color: 'success' },
              { label: 'Failed', color: 'danger' },
            ]}
            points={points(({ done, failed }) => [done, failed])}
            empty="No task ended in these days."
          />
        </Card>
      </Section>
      <Section
        title="Spend"
        actions={<Segmented label="Show spend as" options={UNITS} value={unit} onChange={choose} />}
      >
        <Card className="p-3.5 pt-5">
          <ColumnChart
            label="Spend each day"
            series={[{ label: inTokens ? 'Tokens' : 'Cost', color: 'accent' }]}
            points={points((day) => [day[unit]])}
            format={inTokens ? formatCompact : formatCost}
            empty={inTokens ? 'No tokens were reported.' : 'No cost was reported.'}
          />
        </Card>
        {unpriced > 0 && (
          <p className="text-xs text-subtle">
            {formatCompact(unpriced)} tokens are unpriced, and not in the cost.
          </p>
        )}
      </Section>
    </>
  );
}
