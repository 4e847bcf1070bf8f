import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { IconButton } from '@/components/ui/icon-button';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import { formatHour, HOURS, type Format } from '@/lib/roundtable/formats';
import type { Slot } from '@/lib/roundtable/schemas';
import { FormatOptions } from './marks';

const COLUMNS =
  'grid grid-cols-[5.5rem_minmax(0,1fr)_3.5rem_1.75rem] sm:grid-cols-[6rem_minmax(0,1fr)_5rem_2rem] items-center gap-1 sm:gap-2 px-2 sm:px-3 py-2';

export function SlotTable({
  slots,
  onChange,
}: {
  slots: Slot[];
  onChange: (slots: Slot[]) => void;
}): ReactNode {
  const free = HOURS.filter((hour) => !slots.some((slot) => slot.hour === hour));
  const next = free.find((hour) => hour > (slots.at(-1)?.hour ?? 8)) ?? free[0];
  return (
    <>
      <Card className="divide-y">
        <div aria-hidden className={`${COLUMNS} text-xs text-muted`}>
          <span>Time</span>
          <span>Format</span>
          <span className="col-span-2">Chance, %</span>
        </div>
        {slots.map((slot, index) => {
          const change = (fields: Partial<Slot>): void =>
            onChange(slots.with(index, { ...slot, ...fields }));
          return (
            <div
              key={index}
              role="group"
              aria-label={`Slot at ${formatHour(slot.hour)}`}
              className={COLUMNS}
            >
              <Select
                aria-label="Time"
                value={slot.hour}
                onChange={({ target }) => change({ hour: Number(target.value) })}
              >
                {HOURS.filter((hour) => hour === slot.hour || free.includes(hour)).map((hour) => (
                  <option key={hour} value={hour}>
                    {formatHour(hour)}
                  </option>
                ))}
              </Select>
              <Select
                aria-label="Format"
                value={slot.format}
                onChange={({ target }) => change({ format: target.value as Format })}
              >
                <FormatOptions />
              </Select>
              <Input
                type="number"
                aria-label="Chance in per cent"
                min={0}
                max={100}
                placeholder="0"
                className="tabular-nums"
                value={slot.chance || ''}
                onChange={({ target }) => change({ chance: Number(target.value) })}
              />
              <IconButton
                label="Remove slot"
                size="sm"
                onClick={() => onChange(slots.toSpliced(index, 1))}
              >
                <X />
              </IconButton>
            </div>
          );
        })}
      </Card>
      {next !== undefined && (
        <Button
          className="self-start"
          onClick={() => onChange([...slots, { hour: next, format: 'water_cooler', chance: 50 }])}
        >
          <Plus /> Add slot
        </Button>
      )}
    </>
  );
}
