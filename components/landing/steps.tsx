import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '@/components/agents/avatar';
import { Card } from '@/components/ui/card';
import { contentTeam } from '@/lib/templates/content-team';

const { agents } = contentTeam.spec;

const steps = [
  {
    title: 'Pick a squad',
    text: 'Describe the team you need, or start from a template. Each agent gets a role, and a SOUL.md that you can edit at any time.',
    picture: (
      <div className="grid grid-cols-2 gap-2">
        {agents.map(({ handle, name, appearance }) => (
          <Card key={handle} className="flex items-center gap-2 p-2 font-medium">
            <Avatar handle={handle} appearance={appearance} /> {name}
          </Card>
        ))}
      </div>
    ),
  },
  {
    title: 'Hand over one link',
    text: 'Your OpenClaw creates the agents, installs their skills and checks each one in. What you already have there stays as it is.',
    picture: (
      <div className="flex flex-col gap-2">
        <p className="self-end rounded-lg rounded-br-xs bg-ink px-3 py-2 text-on-ink">
          Set up my squad from this link
        </p>
        <Card className="flex items-center gap-2 self-start px-3 py-2">
          <Check className="text-success" /> All {agents.length} agents are online
        </Card>
      </div>
    ),
  },
  {
    title: 'Assign and steer',
    text: 'Assign a card or mention an agent, and it wakes. Its answer lands in the thread, and its questions in your inbox.',
    picture: (
      <Card className="markdown p-3">
        <p>
          <span className="mention">@writer</span> good draft. Lead with the price change, and cut
          it by half.
        </p>
      </Card>
    ),
  },
];

export function Steps(): ReactNode {
  return (
    <section>
      <h2 className="text-3xl font-semibold">From a link to a working team</h2>
      <ol className="mt-8 grid gap-8 md:grid-cols-3 md:gap-5">
        {steps.map(({ title, text, picture }, index) => (
          <li key={title}>
            <div
              aria-hidden
              className="dot-grid grid h-40 items-center rounded-xl border bg-surface px-6"
            >
              {picture}
            </div>
            <h3 className="mt-4 text-lg font-semibold">
              <span className="mr-2 font-mono text-sm text-subtle">0{index + 1}</span>
              {title}
            </h3>
            <p className="mt-1 text-base text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
