import { Coffee, Scale, Sunrise, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { FORMAT_LABELS, FORMATS, type Format } from '@/lib/roundtable/formats';
import type { Conversation } from '@/lib/roundtable/schemas';

const ICONS: Record<Format, LucideIcon> = { standup: Sunrise, debate: Scale, water_cooler: Coffee };

export function FormatTile({ format }: { format: Format }): ReactNode {
  const Icon = ICONS[format];
  return (
    <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-selected text-muted">
      <Icon />
    </span>
  );
}

export function FormatOptions(): ReactNode {
  return FORMATS.map((format) => (
    <option key={format} value={format}>
      {FORMAT_LABELS[format]}
    </option>
  ));
}

export function ConversationBadge({
  status,
  reason,
}: Pick<Conversation, 'status' | 'reason'>): ReactNode {
  if (status === 'ended') return reason && <Badge className="shrink-0">Ended early</Badge>;
  return (
    <Badge tone="accent" className="shrink-0">
      {status === 'live' ? 'Live' : 'Wrapping up'}
    </Badge>
  );
}
