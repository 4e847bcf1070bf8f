import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';

interface LabelEditorProps {
  labels: string[];
  readOnly?: boolean;
  onAdd: (labels: string[]) => void;
  onRemove: (label: string) => void;
}

export function LabelEditor({ labels, readOnly, onAdd, onRemove }: LabelEditorProps): ReactNode {
  const [typed, setTyped] = useState('');

  function add(): void {
    const added = typed
      .split(',')
      .map((label) => label.trim().toLowerCase())
      .filter(Boolean);
    if (added.length > 0) onAdd(added);
    setTyped('');
  }

  return (
    <div className="flex min-h-7 flex-wrap items-center gap-1">
      {labels.map((label) => (
        <span
          key={label}
          className="flex h-6 max-w-full items-center rounded-full border pl-2 text-xs text-muted"
        >
          <span className={readOnly ? 'truncate pr-2' : 'truncate'}>{label}</span>
          {!readOnly && (
            <button
              type="button"
              aria-label={`Remove the label ${label}`}
              onClick={() => onRemove(label)}
              className="grid size-6 shrink-0 place-items-center rounded-full hover:text-ink"
            >
              <X className="size-3" />
            </button>
          )}
        </span>
      ))}
      {readOnly ? (
        labels.length === 0 && <span className="px-2 text-subtle">None</span>
      ) : (
        <input
          aria-label="Add a label"
          placeholder="Add a label"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            add();
          }}
          className="h-7 w-24 grow rounded-md px-2 placeholder:text-subtle hover:bg-hover max-sm:text-lg"
        />
      )}
    </div>
  );
}
