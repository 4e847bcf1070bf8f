import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useAction } from '@/components/data/use-action';
import { Button } from '@/components/ui/button';
import { DialogClose, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { Select } from '@/components/ui/select';
import { LIMITS } from '@/lib/api/limits';
import {
  DESTINATION_KINDS,
  EVENTS,
  KIND_LABELS,
  type DestinationKind,
  type OutboxEvent,
} from '@/lib/outbox/kinds';
import { EventChoice } from './event-choice';

interface AddressField {
  name: 'url' | 'token' | 'chat_id';
  label: string;
  hint: string;
  placeholder?: string;
  optional?: true;
}

const FIELDS: Record<DestinationKind, AddressField[]> = {
  slack: [
    {
      name: 'url',
      label: 'Webhook URL',
      placeholder: 'https://hooks.slack.com/services/…',
      hint: 'From the Incoming Webhooks page of a Slack app.',
    },
  ],
  discord: [
    {
      name: 'url',
      label: 'Webhook URL',
      placeholder: 'https://discord.com/api/webhooks/…',
      hint: 'In the channel’s settings, under Integrations.',
    },
  ],
  telegram: [
    { name: 'token', label: 'Bot token', placeholder: '123456:AbC-dEf…', hint: 'From @BotFather.' },
    { name: 'chat_id', label: 'Chat ID', hint: 'Write to the bot, or add it to the group, first.' },
  ],
  ntfy: [
    {
      name: 'url',
      label: 'Topic URL',
      placeholder: 'https://ntfy.sh/…',
      hint: 'Anyone who knows an open topic’s name can read it, so choose a long one.',
    },
    { name: 'token', label: 'Access token', hint: 'Only for a protected topic.', optional: true },
  ],
  webhook: [
    {
      name: 'url',
      label: 'URL',
      placeholder: 'https://…',
      hint: 'It gets signed JSON. The secret is shown once you save.',
    },
  ],
};

export function DestinationForm({
  onAdded,
}: {
  onAdded: (secret: string | null) => void;
}): ReactNode {
  const [kind, setKind] = useState<DestinationKind>('slack');
  const [events, setEvents] = useState<OutboxEvent[]>([...EVENTS]);
  const add = useAction('POST /api/destinations', {
    quiet: true,
    changes: ['destinations'],
    onSuccess: ({ secret }) => onAdded(secret),
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const filled = [...new FormData(event.currentTarget)].filter(([, value]) =>
      String(value).trim(),
    );
    add.mutate({ ...Object.fromEntries(filled), kind, events });
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <div className="grid grid-cols-2 gap-3">
        <Field label="Service">
          <Select value={kind} onChange={({ target }) => setKind(target.value as DestinationKind)}>
            {DESTINATION_KINDS.map((each) => (
              <option key={each} value={each}>
                {KIND_LABELS[each]}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Name">
          <Input
            name="name"
            maxLength={LIMITS.name}
            placeholder={KIND_LABELS[kind]}
            autoComplete="off"
          />
        </Field>
      </div>
      {FIELDS[kind].map(({ name, label, hint, placeholder, optional }) => (
        <Field key={name} label={label} hint={hint}>
          <Input
            name={name}
            type={name === 'url' ? 'url' : 'text'}
            required={!optional}
            placeholder={placeholder}
            autoComplete="off"
            spellCheck={false}
          />
        </Field>
      ))}
      <EventChoice chosen={events} onChange={setEvents} />
      {add.error && <Notice tone="danger">{add.error.message}</Notice>}
      <DialogFooter>
        <DialogClose>
          <Button>Cancel</Button>
        </DialogClose>
        <Button type="submit" variant="primary" loading={add.isPending}>
          Add
        </Button>
      </DialogFooter>
    </form>
  );
}
