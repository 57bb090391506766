import { useMediaQuery, usePreferences } from '../../../ui';

export function useDark(): boolean {
  const { theme } = usePreferences();
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)');
  return theme === 'system' ? systemIsDark : theme === 'dark';
}
