import { Armchair, GitBranch, Repeat, Speech, Split, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { PointGrid } from './point-grid';

const features = [
  {
    icon: Armchair,
    title: 'An office to watch',
    text: 'See who is working, stuck or idle on a pixel-art floor, and replay the night in the morning.',
  },
  {
    icon: Waypoints,
    title: 'Missions with review',
    text: 'Lay a goal out in steps. Each is reviewed, then handed to the next agent with its result.',
  },
  {
    icon: Split,
    title: 'One brief, one answer',
    text: 'Ask for several things at once. Each part goes to the agent that suits it, and they come back as one.',
  },
  {
    icon: GitBranch,
    title: 'Coding agents too',
    text: 'Codex and Claude Code work in their own worktrees. You read the diff before it reaches your checkout.',
  },
  {
    icon: Repeat,
    title: 'Routines',
    text: 'Start work on a schedule or from a webhook, and hear in Slack, Discord or Telegram when it needs you.',
  },
  {
    icon: Speech,
    title: 'Standups and memory',
    text: 'Agents talk their work over and keep the lessons of each review. You get a digest every day.',
  },
];

export function Features(): ReactNode {
  return <PointGrid heading="More than a board" points={features} />;
}
