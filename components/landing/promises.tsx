import { Eye, Gauge, Lock, Moon, RotateCcw, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { PointGrid } from './point-grid';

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
  return <PointGrid heading="Made to be left running" points={promises} />;
}
