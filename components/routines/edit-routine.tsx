import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { Button } from '@/components/ui/button';
import { useDraft } from '@/components/ui/use-draft';
import { draftOfRoutine, fieldsOf, type RoutineDraft } from '@/lib/routines/draft';
import type { Routine } from '@/lib/routines/schemas';
import { RoutineForm } from './routine-form';

export default function EditRoutine({
  routine,
  onDone,
}: {
  routine: Routine;
  onDone: () => void;
}): ReactNode {
  const [saved, setDraft] = useDraft<RoutineDraft>(`routine:${routine.id}`);
  const draft = saved ?? draftOfRoutine(routine);

  function close(): void {
    setDraft(null);
    onDone();
  }

  const update = useAction('PATCH /api/routines/:id', {
    quiet: true,
    changes: ['routines'],
    onSuccess(changed, _input, rewrite) {
      rewrite('GET /api/routines/:id', (cached) => (cached.id === changed.id ? changed : cached));
      close();
    },
  });
  return (
    <RoutineForm
      draft={draft}
      onChange={setDraft}
      onSubmit={() => update.mutate({ id: routine.id, ...fieldsOf(draft) })}
      error={update.error}
      actions={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" loading={update.isPending}>
            Save
          </Button>
        </>
      }
    />
  );
}
