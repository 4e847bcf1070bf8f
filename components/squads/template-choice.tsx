import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';
import type { Template } from '@/lib/templates/template';

const MOST_FIGURES = 5;

interface TemplateChoiceProps {
  templates: Template[];
  /** Undefined stands for the person's own agents. */
  chosen: Template | undefined;
  onChoose: (template: Template | undefined) => void;
}

export function TemplateChoice({ templates, chosen, onChoose }: TemplateChoiceProps): ReactNode {
  return (
    <div role="radiogroup" aria-label="Start from" className="grid gap-3 sm:grid-cols-2">
      {[...templates, undefined].map((template) => (
        <label
          key={template?.id ?? ''}
          className="relative rounded-xl border bg-raised p-1.5 shadow-card transition hover:border-line-strong has-checked:border-ink has-checked:ring has-checked:ring-ink"
        >
          <input
            type="radio"
            name="template"
            checked={template === chosen}
            onChange={() => onChoose(template)}
            className="absolute inset-0 cursor-pointer appearance-none rounded-xl outline-offset-4"
          />
          <span className="dot-grid flex h-24 items-center justify-center gap-2 rounded-lg bg-sunken">
            {template?.spec.agents
              .slice(0, MOST_FIGURES)
              .map(({ handle, appearance }) => (
                <Figure key={handle} handle={handle} appearance={appearance} scale={3} />
              )) ?? (
              <span className="grid size-12 place-items-center rounded-lg border border-dashed border-subtle text-muted">
                <Plus />
              </span>
            )}
          </span>
          <span className="block px-2.5 pt-3 text-base font-semibold">
            {template?.title ?? 'Your own agents'}
          </span>
          <span className="block px-2.5 pb-2 text-muted">
            {template?.summary ??
              'Give each one a name and a job. You can write its SOUL.md afterwards.'}
          </span>
        </label>
      ))}
    </div>
  );
}
