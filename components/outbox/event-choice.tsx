import type { ReactNode } from 'react';
import { ToggleChips } from '@/components/ui/toggle-chips';
import { EVENT_LABELS, EVENTS, type OutboxEvent } from '@/lib/outbox/kinds';

const OPTIONS = EVENTS.map((value) => ({ value, label: EVENT_LABELS[value] }));

export function EventChoice(choice: {
  chosen: OutboxEvent[];
  onChange: (chosen: OutboxEvent[]) => void;
}): ReactNode {
  return <ToggleChips label="Sends" options={OPTIONS} none="Nothing" {...choice} />;
}
