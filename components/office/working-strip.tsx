import type { ReactNode } from 'react';
import { Avatar } from '@/components/agents/avatar';
import type { Occupant } from '@/lib/office/occupant';

interface WorkingStripProps {
  occupants: Occupant[];
  past: boolean;
  onChoose: (handle: string) => void;
}

export function WorkingStrip({ occupants, past, onChoose }: WorkingStripProps): ReactNode {
  const working = occupants.filter(({ state }) => state === 'working');
  const title = past ? 'Working then' : 'Currently working';
  return (
    <section
      aria-label={title}
      className="flex min-h-0 min-w-0 flex-col gap-1 px-4 pt-2 max-md:pb-2"
    >
      <h2 className="text-xs font-medium text-subtle">
        {title}{' '}
        <span className="ml-1 font-normal tabular-nums">
          {working.length} of {occupants.length}
        </span>
      </h2>
      {working.length === 0 && <p className="text-muted">Nobody has a fresh report of work.</p>}
      <ul className="flex content-start gap-1.5 overflow-auto p-px empty:hidden md:grid md:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]">
        {working.map(({ handle, name, appearance, caption }) => (
          <li key={handle} className="shrink-0">
            <button
              type="button"
              title={caption ?? undefined}
              onClick={() => onChoose(handle)}
              className="flex h-7 w-full max-w-68 items-center gap-1.5 rounded-md border bg-raised pr-2 pl-px text-xs -outline-offset-2 hover:bg-sunken"
            >
              <Avatar handle={handle} appearance={appearance} />
              <span className="max-w-32 shrink-0 truncate font-medium">{name}</span>
              {caption && <span className="truncate text-muted">{caption}</span>}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
