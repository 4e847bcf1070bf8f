import { Pause, Pencil, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Button, ButtonLink } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import type { Mission } from '@/lib/missions/schemas';
import type { MissionStatus } from '@/lib/missions/statuses';

type Control = `POST /api/missions/:id/${'pause' | 'resume' | 'cancel' | 'revive'}`;

function useControl(route: Control, { id }: Mission, status: MissionStatus): () => void {
  const { mutate } = useAction(route, {
    optimistic: (_input, update) =>
      update('GET /api/missions/:id', (shown) => (shown.id === id ? { ...shown, status } : shown)),
  });
  return () => mutate({ id });
}

export function MissionActions({ mission }: { mission: Mission }): ReactNode {
  const { href } = useSquad();
  const pause = useControl('POST /api/missions/:id/pause', mission, 'paused');
  const resume = useControl('POST /api/missions/:id/resume', mission, 'running');
  const cancel = useControl('POST /api/missions/:id/cancel', mission, 'cancelled');
  const revive = useControl('POST /api/missions/:id/revive', mission, 'running');
  const { status, number, steps } = mission;

  if (status === 'done') return null;
  if (status === 'proposed') {
    return (
      <ButtonLink href={href(`missions/${number}/edit`)}>
        <Pencil /> Edit plan
      </ButtonLink>
    );
  }
  if (status === 'failed' || status === 'cancelled' || status === 'rejected') {
    return (
      steps.length > 0 && (
        <Button onClick={revive}>
          <RotateCcw /> Revive
        </Button>
      )
    );
  }
  return (
    <>
      <ConfirmDialog
        danger
        title="Cancel this mission?"
        description="Its runs are stopped and its unfinished steps are cancelled. You can revive it later."
        confirmLabel="Cancel mission"
        cancelLabel="Keep it"
        onConfirm={cancel}
        trigger={<Button variant="ghost">Cancel</Button>}
      />
      {status !== 'planning' && (
        <Button onClick={status === 'paused' ? resume : pause}>
          {status === 'paused' ? <Play /> : <Pause />}
          {status === 'paused' ? 'Resume' : 'Pause'}
        </Button>
      )}
    </>
  );
}
