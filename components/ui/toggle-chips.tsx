import type { ReactNode } from 'react';

interface ToggleChipsProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  chosen: Value[];
  onChange: (chosen: Value[]) => void;
  /** What choosing none means. */
  none: string;
}

/** Any number of choices among a few. */
export function ToggleChips<Value extends string | number>({
  label,
  options,
  chosen,
  onChange,
  none,
}: ToggleChipsProps<Value>): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="flex flex-wrap items-center gap-1.5">
        {options.map(({ value, label: name }) => (
          <button
            key={value}
            type="button"
            aria-pressed={chosen.includes(value)}
            onClick={() =>
              onChange(
                chosen.includes(value) ? chosen.filter((one) => one !== value) : [...chosen, value],
              )
            }
            className="h-7 max-w-44 truncate rounded-full border border-line-strong px-2.5 text-xs text-muted enabled:hover:text-ink disabled:opacity-60 aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent pointer-coarse:h-9"
          >
            {name}
          </button>
        ))}
        {chosen.length === 0 && <span className="ml-1 text-xs text-subtle">{none}</span>}
      </div>
    </fieldset>
  );
}
