import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Dialog } from '@/components/ui/dialog';
import { toast } from '@/components/ui/toast';
import type { Agent } from '@/lib/agents/schemas';
import { AgentForm } from './agent-form';

export function HireDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { href } = useSquad();
  const router = useRouter();
  const hire = useAction('POST /api/agents', {
    quiet: true,
    onSuccess({ handle, name }) {
      toast.success(`${name} is hired`);
      router.push(href(`agents/${handle}`));
    },
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Hire an agent"
      description="It starts with a short SOUL.md, which you can rewrite on its profile."
    >
      <AgentForm
        submitLabel="Hire agent"
        action={{ error: hire.error, isPending: hire.isPending || hire.isSuccess }}
        onSubmit={({ name = '', ...edits }) => hire.mutate({ name, ...edits })}
      />
    </Dialog>
  );
}

export function EditDialog({ agent, onClose }: { agent: Agent; onClose: () => void }): ReactNode {
  const update = useAction('PATCH /api/agents/:handle', { quiet: true, onSuccess: onClose });
  return (
    <Dialog open onOpenChange={onClose} title={`Edit ${agent.name}`}>
      <AgentForm
        agent={agent}
        submitLabel="Save changes"
        action={update}
        onSubmit={(edits) => update.mutate({ ...edits, handle: agent.handle })}
      />
    </Dialog>
  );
}
