import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { ChangeSetDetail } from '@/lib/coding/schemas';

/** What the machine is doing with a change set, or has done. */
export function OutcomeNotice({ changes }: { changes: ChangeSetDetail }): ReactNode {
  const { phase, note, reason, machine, repository } = changes;
  switch (phase) {
    case 'applying':
    case 'shelving':
      return (
        <Notice tone="accent">
          Waiting for {machine}. If it is offline, this happens when it is back.
        </Notice>
      );
    case 'applied':
      return (
        <Notice tone="success">
          The changes are in the checkout of {repository}, for you to commit. {note}
        </Notice>
      );
    case 'shelved':
      return <Notice>Shelved without applying. {note}</Notice>;
    case 'stopped':
      return <Notice tone="warning">It ended before there was a plan. {reason}</Notice>;
    default:
      return note && <Notice tone="danger">Nothing was applied. {note}</Notice>;
  }
}
