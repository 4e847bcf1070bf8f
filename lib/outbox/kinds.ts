export const DESTINATION_KINDS = ['slack', 'discord', 'telegram', 'ntfy', 'webhook'] as const;
export type DestinationKind = (typeof DESTINATION_KINDS)[number];

export const KIND_LABELS: Record<DestinationKind, string> = {
  slack: 'Slack',
  discord: 'Discord',
  telegram: 'Telegram',
  ntfy: 'ntfy',
  webhook: 'Webhook',
};

/** The `event` of `app.send_out`. */
export const EVENTS = ['decision', 'failure', 'mission', 'budget', 'digest'] as const;
export type OutboxEvent = (typeof EVENTS)[number];

export const EVENT_LABELS: Record<OutboxEvent, string> = {
  decision: 'Decisions',
  failure: 'Failures',
  mission: 'Finished missions',
  budget: 'Budget warnings',
  digest: 'Daily digest',
};
