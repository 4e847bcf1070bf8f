import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';
import { VoiceFields } from '@/components/agents/voice-fields';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Select } from '@/components/ui/select';
import {
  ACCESSORIES,
  appearanceOf,
  COLORS,
  HAIR_COLORS,
  HAIR_STYLES,
  SKINS,
} from '@/lib/sprites/appearance';
import type { FieldsProps } from './agent-editor';
import { fieldLabel } from './wording';

const LOOKS = [
  { part: 'color', label: 'Clothes', choices: COLORS },
  { part: 'skin', label: 'Skin', choices: SKINS },
  { part: 'hair', label: 'Hair', choices: HAIR_STYLES },
  { part: 'hair_color', label: 'Hair colour', choices: HAIR_COLORS },
  { part: 'accessory', label: 'Accessory', choices: ['', ...ACCESSORIES] },
] as const;

export function CharacterFields({ agent, onChange }: FieldsProps): ReactNode {
  const handle = agent.handle ?? '';
  const look = appearanceOf(handle, agent.appearance);
  return (
    <div className="flex flex-col gap-4">
      <div className="flex gap-4 max-sm:flex-col">
        <div className="dot-grid grid min-h-32 shrink-0 place-items-center rounded-lg bg-sunken sm:w-32">
          <Figure handle={handle} appearance={look} scale={4} />
        </div>
        <div className="grid flex-1 grid-cols-2 gap-4 sm:grid-cols-3">
          {LOOKS.map(({ part, label, choices }) => (
            <Field key={part} label={label}>
              <Select
                value={look[part] ?? ''}
                onChange={({ target }) =>
                  onChange({ appearance: { ...look, [part]: target.value || null } })
                }
              >
                {choices.map((choice) => (
                  <option key={choice} value={choice}>
                    {fieldLabel(choice) || 'none'}
                  </option>
                ))}
              </Select>
            </Field>
          ))}
          <Field label="Emoji">
            <Input
              maxLength={32}
              value={agent.emoji ?? ''}
              onChange={({ target }) => onChange({ emoji: target.value })}
            />
          </Field>
        </div>
      </div>
      <VoiceFields voice={agent.voice} onChange={(voice) => onChange({ voice })} />
    </div>
  );
}
