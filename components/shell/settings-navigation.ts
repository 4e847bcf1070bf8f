/** The settings pages, in order. Paths are below `/s/<slug>/`; `role` is the least that may see one. */
export const settingsNavigation: {
  label: string;
  path: string;
  role?: 'member' | 'admin' | 'owner';
}[] = [
  { label: 'General', path: 'settings' },
  { label: 'People', path: 'settings/people' },
  { label: 'Policy', path: 'settings/policy' },
  { label: 'Limits', path: 'settings/limits' },
  { label: 'Notifications', path: 'settings/notifications', role: 'admin' },
  { label: 'Routing', path: 'settings/routing' },
  { label: 'Machines', path: 'settings/machines', role: 'admin' },
  { label: 'Machine access', path: 'settings/access', role: 'member' },
  { label: 'Models', path: 'settings/models', role: 'admin' },
  { label: 'Data', path: 'settings/data' },
  { label: 'API tokens', path: 'settings/tokens' },
];
