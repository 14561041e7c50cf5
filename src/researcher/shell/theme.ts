export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const KEY = 'oversight-lab:theme';

export const currentTheme = () => (document.documentElement.dataset.theme ?? 'system') as Theme;

export function setTheme(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  localStorage.setItem(KEY, theme);
}

export function restoreTheme() {
  try {
    document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? 'system';
  } catch {
    // A browser that refuses storage follows the system's scheme.
  }
}
