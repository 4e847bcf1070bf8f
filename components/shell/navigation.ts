import { Bot, Inbox, Settings, SquareKanban, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { InboxCount } from '@/components/decisions/inbox-count';

export interface NavigationEntry {
  label: string;
  /** Below `/s/<slug>/`. */
  path: string;
  /** Other paths below which this entry counts as the current one. */
  covers?: string[];
  icon: LucideIcon;
  badge?: ComponentType;
  /** Also in the phone's tab bar, which has room for four. */
  tab?: boolean;
}

/** The sidebar, top to bottom. */
export const navigation: { title?: string; entries: NavigationEntry[] }[] = [
  { entries: [{ label: 'Inbox', path: 'inbox', icon: Inbox, badge: InboxCount, tab: true }] },
  {
    title: 'Work',
    entries: [{ label: 'Board', path: 'board', covers: ['tasks'], icon: SquareKanban, tab: true }],
  },
  {
    title: 'Squad',
    entries: [
      { label: 'Agents', path: 'agents', icon: Bot, tab: true },
      { label: 'Settings', path: 'settings', icon: Settings },
    ],
  },
];
