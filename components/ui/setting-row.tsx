'use client';

import { useId, type ReactNode } from 'react';
import { FieldContext } from './field';

/** A setting's name on the left and its control on the right. Stack them in a divided Card. */
export function SettingRow({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex flex-col gap-x-6 gap-y-2 px-4 py-3 sm:flex-row sm:items-center">
      <div className="flex-1">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {hint && (
          <p id={hintId} className="text-xs text-subtle">
            {hint}
          </p>
        )}
      </div>
      <div className="flex *:not-[button]:flex-1 sm:w-56 sm:justify-end">
        <FieldContext value={{ id, 'aria-describedby': hintId }}>{children}</FieldContext>
      </div>
    </div>
  );
}
