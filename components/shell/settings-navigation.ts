export interface SettingsEntry {
  label: string;
  /** Below `/s/<slug>/`. */
  path: string;
  /** The least role that may see it. */
  role?: 'member' | 'admin' | 'owner';
  /** Other words that find it in the palette, in lower case. */
  keywords?: string;
}

/** The settings pages, in order. */
export const settingsNavigation: { title: string; entries: SettingsEntry[] }[] = [
  {
    title: 'Squad',
    entries: [
      { label: 'General', path: 'settings' },
      { label: 'People', path: 'settings/people', keywords: 'invite invitations members roles' },
      { label: 'Limits', path: 'settings/limits', keywords: 'budgets spend' },
      { label: 'Policy', path: 'settings/policy', keywords: 'rules stale' },
      { label: 'Routing', path: 'settings/routing', keywords: 'learned dispatch' },
      { label: 'Data', path: 'settings/data', keywords: 'export import retention' },
    ],
  },
  {
    title: 'Connections',
    entries: [
      { label: 'Machines', path: 'settings/machines', role: 'admin', keywords: 'connector' },
      { label: 'Models', path: 'settings/models', role: 'admin', keywords: 'api keys providers' },
      {
        label: 'Notifications',
        path: 'settings/notifications',
        role: 'admin',
        keywords: 'slack discord telegram ntfy webhook',
      },
    ],
  },
  {
    title: 'Personal',
    entries: [
      { label: 'Machine access', path: 'settings/access', role: 'member', keywords: 'consent' },
      { label: 'API tokens', path: 'settings/tokens' },
    ],
  },
];
