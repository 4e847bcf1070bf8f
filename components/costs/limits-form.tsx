import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { Card } from '@/components/ui/card';
import { Input } from '@/components/ui/input';
import { SaveBar } from '@/components/ui/save-bar';
import { Section } from '@/components/ui/section';
import { SettingRow } from '@/components/ui/setting-row';
import { toast } from '@/components/ui/toast';
import { useHydrated } from '@/components/ui/use-hydrated';
import { parseAmount } from '@/lib/costs/amount';
import { isMoney, type LimitGroup } from '@/lib/costs/limits';

type Limits = Record<string, number | null | undefined>;

interface LimitsFormProps {
  groups: LimitGroup[];
  values: Limits;
  saving: boolean;
  /** Gets only the edited limits, so that another admin's changes to the rest are kept. */
  onSave: (changes: Limits, then: { onSuccess: () => void }) => void;
}

function problemWith(limit: string, typed: string): string {
  const amount = parseAmount(typed) ?? 0;
  if (isMoney(limit)) return Number.isNaN(amount) ? 'Type an amount such as 2.50 or 1,000.' : '';
  return Number.isInteger(amount) ? '' : 'Type a whole number such as 200, 20,000 or 20M.';
}

export function LimitsForm({ groups, values, saving, onSave }: LimitsFormProps): ReactNode {
  const { can } = useSquad();
  const hydrated = useHydrated();
  const [typed, setTyped] = useState<Record<string, string>>({});

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const changes = Object.entries(typed).map(([name, text]) => [name, parseAmount(text)]);
    onSave(Object.fromEntries(changes), {
      onSuccess() {
        setTyped({});
        toast.success('Limits saved');
      },
    });
  }

  return (
    <form onSubmit={save}>
      <fieldset disabled={!can('admin') || !hydrated} className="flex min-w-0 flex-col gap-8">
        {groups.map(({ title, description, fields }) => (
          <Section key={title} title={title} description={description}>
            <Card className="divide-y">
              {fields.map(({ name, label, hint, empty }) => (
                <SettingRow key={name} label={label} hint={hint}>
                  <Input
                    required={!empty}
                    placeholder={empty}
                    autoComplete="off"
                    className="tabular-nums"
                    value={
                      typed[name] ??
                      values[name]?.toLocaleString('en-US', { maximumFractionDigits: 6 }) ??
                      ''
                    }
                    ref={(input) => input?.setCustomValidity(problemWith(name, typed[name] ?? ''))}
                    onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
                  />
                </SettingRow>
              ))}
            </Card>
          </Section>
        ))}
        {Object.keys(typed).length > 0 && (
          <SaveBar saving={saving} onDiscard={() => setTyped({})} />
        )}
      </fieldset>
    </form>
  );
}
