import type { Named } from './types';

/** Maps by players have one name only, which then serves in every language. */
export function nameIn(language: string, { name, name_zh }: Named): string {
  return (language === 'zh' && name_zh) || name;
}
