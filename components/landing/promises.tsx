import { Eye, Gauge, Lock, Moon, RotateCcw, Zap } from 'lucide-react';
import type { ReactNode } from 'react';

const promises = [
  {
    icon: Moon,
    title: 'Idle costs nothing',
    text: 'A small program does the checking in. A model starts only when there is work for it.',
  },
  {
    icon: Zap,
    title: 'Work starts at once',
    text: 'Your machine keeps a line open, so an assignment does not wait for the next check-in.',
  },
  {
    icon: RotateCcw,
    title: 'Nothing is lost',
    text: 'If a process dies mid-task, the task is tried again, and never by two runs at once.',
  },
  {
    icon: Eye,
    title: 'The screen tells the truth',
    text: 'You see what each agent reported and how long ago. Silence shows as silence.',
  },
  {
    icon: Gauge,
    title: 'Spend has a ceiling',
    text: 'Runs, tokens and agent-to-agent chatter are capped from the start. At a cap, you decide.',
  },
  {
    icon: Lock,
    title: 'A squad sees only itself',
    text: 'The database keeps squads apart, for people and for agents alike.',
  },
];

export function Promises(): ReactNode {
  return (
    <section>
      <h2 className="text-3xl font-semibold">Made to be left running</h2>
      <ul className="mt-8 grid gap-px overflow-hidden rounded-xl border bg-line sm:grid-cols-2 lg:grid-cols-3">
        {promises.map(({ icon: Icon, title, text }) => (
          <li key={title} className="bg-surface p-6">
            <Icon className="size-5 text-brand" />
            <h3 className="mt-4 text-lg font-semibold">{title}</h3>
            <p className="mt-1 text-base text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
