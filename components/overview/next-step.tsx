import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { useAgents } from '@/components/data/use-teammates';
import { ButtonLink } from '@/components/ui/button';
import { Section } from '@/components/ui/section';
import { standingOf } from '@/lib/agents/standing';

/** A new squad's way to its first result. It goes once every step is done. */
export function NextStep({ hasTasks }: { hasTasks: boolean }): ReactNode {
  const { can, href } = useSquad();
  const agents = useAgents().data ?? [];
  const steps = [
    {
      title: 'Hire agents',
      why: 'Each has a role and a SOUL.md.',
      done: agents.length > 0,
      action: 'Hire an agent',
      path: 'agents',
      role: 'admin',
    },
    {
      title: 'Connect them',
      why: 'Hand one link to your OpenClaw.',
      done: agents.some((agent) => standingOf(agent) !== 'offline'),
      action: 'Open setup',
      path: 'setup',
      role: 'admin',
    },
    {
      title: 'Give them work',
      why: 'Its agent starts at once.',
      done: hasTasks,
      action: 'Create the first task',
      path: 'board?new=1',
      role: 'member',
    },
  ] as const;
  const next = steps.find(({ done }) => !done);
  if (!next) return null;

  return (
    <Section title="Your next step">
      <ol className="grid gap-3 lg:grid-cols-3">
        {steps.map((step, index) => (
          <li
            key={step.title}
            aria-current={step === next ? 'step' : undefined}
            className={clsx(
              'flex gap-3 rounded-lg border p-4',
              step === next && 'border-line-strong bg-raised shadow-card',
            )}
          >
            <span
              className={clsx(
                'grid size-6 shrink-0 place-items-center rounded-full text-xs font-semibold',
                step.done
                  ? 'bg-success-soft text-success'
                  : step === next
                    ? 'bg-ink text-on-ink'
                    : 'bg-selected text-muted',
              )}
            >
              {step.done ? <Check role="img" aria-label="Done" className="size-3.5" /> : index + 1}
            </span>
            <div>
              <p className="text-base font-medium">{step.title}</p>
              <p className="text-muted">{step.why}</p>
              {step === next &&
                (can(step.role) ? (
                  <ButtonLink href={href(step.path)} variant="primary" size="sm" className="mt-3">
                    {step.action}
                  </ButtonLink>
                ) : (
                  <p className="mt-3 text-xs text-subtle">This takes the {step.role} role.</p>
                ))}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
