import type { ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import type { Voice } from '@/lib/agents/schemas';

const PARTS = [
  { part: 'tone', label: 'Tone', most: 300, example: 'Warm and plain' },
  { part: 'quirk', label: 'Quirk', most: 300, example: 'Reaches for an example first' },
  {
    part: 'directive',
    label: 'Directive',
    most: 500,
    example: 'Give the answer in the first line',
  },
] as const;

export function VoiceFields({
  voice,
  onChange,
}: {
  voice?: Voice;
  onChange: (voice: Voice) => void;
}): ReactNode {
  return PARTS.map(({ part, label, most, example }) => (
    <Field key={part} label={label}>
      <Input
        maxLength={most}
        placeholder={example}
        value={voice?.[part] ?? ''}
        onChange={({ target }) => onChange({ ...voice, [part]: target.value })}
      />
    </Field>
  ));
}
