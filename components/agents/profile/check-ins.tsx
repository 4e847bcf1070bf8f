import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Card } from '@/components/ui/card';
import { Section } from '@/components/ui/section';
import { SettingRow } from '@/components/ui/setting-row';
import { Switch } from '@/components/ui/switch';
import type { Agent } from '@/lib/agents/schemas';

export function CheckIns({
  agent: { handle, schedule, reports_on_change },
}: {
  agent: Agent;
}): ReactNode {
  const { can } = useSquad();
  const minutes = schedule && /\/(\d+)/.exec(schedule)?.[1];
  const update = useAction('PATCH /api/agents/:handle', {
    changes: ['agents'],
    optimistic: (_input, rewrite) =>
      rewrite('GET /api/agents/:handle', (cached) =>
        cached.handle === handle ? { ...cached, reports_on_change: !reports_on_change } : cached,
      ),
  });
  return (
    <Section
      title="Check-ins"
      description={
        minutes
          ? `Every ${minutes} minutes, with no model call. It is stale after three missed ones.`
          : 'It has no schedule.'
      }
    >
      <Card>
        <SettingRow
          label="Report only on change"
          hint="No scheduled check-ins. After 70 minutes of silence it shows as awaiting observation."
        >
          <Switch
            disabled={!can('admin')}
            checked={reports_on_change}
            onCheckedChange={(checked) => update.mutate({ handle, reports_on_change: checked })}
          />
        </SettingRow>
      </Card>
    </Section>
  );
}
