const STORAGE_KEY = 'mc-theme';

/** Runs before the first paint, so a chosen theme never flashes the other one. */
export const applySavedThemeScript = `document.documentElement.dataset.theme=localStorage.getItem('${STORAGE_KEY}')??'system'`;

export function currentTheme(): string {
  return document.documentElement.dataset.theme ?? 'system';
}

export function chooseTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(STORAGE_KEY, theme);
}
