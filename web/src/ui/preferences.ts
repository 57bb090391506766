import { useSyncExternalStore } from 'react';
import { prefersReducedMotion } from './media';
import { recall, remember } from './storage';
import { Store } from './store';

export type Language = 'en' | 'zh';
export type Theme = 'system' | 'light' | 'dark';
/** How long each move stays on the table before the next is shown. */
export type Pace = 'slow' | 'normal' | 'fast' | 'instant';

export interface Preferences {
  language: Language;
  theme: Theme;
  sound: boolean;
  confirmMoves: boolean;
  pace: Pace;
}

export const preferences = new Store(
  recall<Preferences>('preferences', {
    language: 'en',
    theme: 'system',
    sound: true,
    confirmMoves: false,
    pace: prefersReducedMotion() ? 'fast' : 'normal',
  }),
);

export function setPreferences(changes: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...changes });
  remember('preferences', preferences.get());
}

export function usePreferences(): Preferences {
  return useSyncExternalStore(preferences.subscribe, preferences.get);
}

/** Keeps `<html data-theme>` at `light` or `dark`, following the system unless one is chosen. */
export function followTheme(): void {
  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    const { theme } = preferences.get();
    const system = systemIsDark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme = theme === 'system' ? system : theme;
  };
  systemIsDark.addEventListener('change', apply);
  preferences.subscribe(apply);
  apply();
}
