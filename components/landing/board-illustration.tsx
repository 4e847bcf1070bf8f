import clsx from 'clsx';
import { CircleCheck, CircleDashed, CircleDot, Contrast } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar, Figure } from '@/components/agents/avatar';
import { Card } from '@/components/ui/card';
import { contentTeam } from '@/lib/templates/content-team';

const { agents } = contentTeam.spec;

const columns = [
  {
    name: 'Assigned',
    icon: <CircleDashed className="text-subtle" />,
    wideOnly: true,
    cards: [
      { title: 'Turn the launch post into a thread', by: 'social', note: 'Waits on the draft' },
      { title: 'Plan next month’s topics', by: 'lead', note: 'Up next' },
    ],
  },
  {
    name: 'In progress',
    icon: <Contrast className="text-warning" />,
    cards: [
      { title: 'Draft the launch post', by: 'writer', note: 'Writing the opening', live: true },
      {
        title: 'Check the claims in the FAQ',
        by: 'researcher',
        note: 'Reading sources',
        live: true,
      },
    ],
  },
  {
    name: 'Review',
    icon: <CircleDot className="text-review" />,
    wideOnly: true,
    cards: [{ title: 'Three headlines for the newsletter', by: 'social', note: 'Waits for you' }],
  },
  {
    name: 'Done',
    icon: <CircleCheck className="text-success" />,
    cards: [
      { title: 'Compare how rivals price', by: 'researcher', note: 'Answer attached' },
      { title: 'Write the brief for launch week', by: 'lead', note: 'Approved' },
    ],
  },
];

const remarks: Record<string, string> = { lead: '@writer, over to you', writer: 'On it.' };

export function BoardIllustration(): ReactNode {
  return (
    <figure className="mt-12 w-full md:mt-20">
      <div
        role="img"
        aria-label="Four pixel-art agents behind a board of tasks, some in progress and some done"
      >
        <div className="-mb-4 flex justify-around md:px-3">
          {agents.map(({ handle, appearance }) => (
            <div key={handle} className="relative flex">
              {remarks[handle] && (
                <Card className="absolute bottom-[92%] left-full hidden rounded-bl-none px-2.5 py-1 font-mono text-xs whitespace-nowrap md:block">
                  {remarks[handle]}
                </Card>
              )}
              <Figure handle={handle} appearance={appearance} scale={4} />
            </div>
          ))}
        </div>
        <div className="relative grid grid-cols-2 gap-2 rounded-xl border border-line-strong bg-surface p-2 text-left shadow-overlay md:grid-cols-4 md:gap-3 md:p-3">
          {columns.map(({ name, icon, cards, wideOnly }) => (
            <div
              key={name}
              className={clsx(
                'flex-col gap-2 rounded-lg bg-sunken p-2 md:flex',
                wideOnly ? 'hidden' : 'flex',
              )}
            >
              <p className="flex items-center gap-2 p-1 font-medium">
                {icon} {name} <span className="text-subtle">{cards.length}</span>
              </p>
              {cards.map((card) => (
                <TaskPicture key={card.title} {...card} />
              ))}
            </div>
          ))}
        </div>
      </div>
      <figcaption className="mt-4 text-xs text-subtle">
        An illustration, with the agents of the content team template.
      </figcaption>
    </figure>
  );
}

function TaskPicture({
  title,
  by,
  note,
  live,
}: {
  title: string;
  by: string;
  note: string;
  live?: boolean;
}): ReactNode {
  return (
    <Card className="p-3">
      <p className="font-medium">{title}</p>
      <p className="mt-3 flex items-center gap-2 text-xs text-muted">
        <Avatar handle={by} appearance={agents.find(({ handle }) => handle === by)?.appearance} />
        {note}
        {live && <span className="ml-auto size-1.5 shrink-0 animate-pulse bg-success" />}
      </p>
    </Card>
  );
}
