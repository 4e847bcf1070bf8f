import {
  CalendarClock,
  FilePlus,
  History,
  Network,
  Plug,
  Repeat,
  ScrollText,
  Settings,
  Sparkles,
  Speech,
  UserPlus,
  Users,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import { navigation } from '@/components/shell/navigation';
import { settingsNavigation, type SettingsEntry } from '@/components/shell/settings-navigation';

export interface Destination extends SettingsEntry {
  icon: LucideIcon;
  hint?: string;
  /** The letter that opens it, after G. */
  key?: string;
}

/** The pages on which something is made. */
export const creatingPages: Destination[] = [
  { label: 'New mission', path: 'missions/new', icon: Waypoints },
  { label: 'New routine', path: 'routines/new', icon: Repeat },
  { label: 'New document', path: 'documents/new', icon: FilePlus },
  { label: 'New conversation', path: 'roundtable?new=1', icon: Speech, hint: 'Roundtable' },
  {
    label: 'Hire an agent',
    path: 'agents?hire=1',
    icon: UserPlus,
    role: 'admin',
    keywords: 'new add',
  },
];

/** The sidebar's pages, those reached from them, and the settings. */
export const pages: Destination[] = [
  ...navigation.flatMap(({ entries }) => entries),
  { label: 'Squad brief', path: 'documents/brief', icon: ScrollText, hint: 'Documents' },
  { label: 'Org chart', path: 'agents?view=chart', icon: Network, hint: 'Agents' },
  { label: 'Relationships', path: 'agents?view=relationships', icon: Users, hint: 'Agents' },
  { label: 'Redesign the squad', path: 'design', icon: Sparkles, hint: 'Agents', role: 'admin' },
  {
    label: 'Connect your squad',
    path: 'setup',
    icon: Plug,
    hint: 'Agents',
    role: 'admin',
    keywords: 'setup link openclaw machine',
  },
  { label: 'Replay', path: 'office?view=replay', icon: History, hint: 'Office' },
  { label: 'Schedule', path: 'roundtable/schedule', icon: CalendarClock, hint: 'Roundtable' },
  ...settingsNavigation
    .flatMap(({ entries }) => entries)
    .filter(({ path }) => path !== 'settings')
    .map((entry) => ({ ...entry, icon: Settings, hint: 'Settings' })),
];
