/** The cosmetics of whoever is looking. Other people's come with their `Player`. */
import type { CSSProperties } from 'react';
import { useMe } from '../api/session';
import { artOf, type Looks } from '../ui/looks';

export function useOwnLooks(): Looks {
  return useMe()?.user.looks ?? {};
}

/** Sets `--table`, a background that a board lays in place of its own cloth. */
export function tableStyle(item: string | undefined): CSSProperties | undefined {
  if (!item) return undefined;
  const shade = 'radial-gradient(ellipse 80% 75% at 50% 42%, transparent, rgb(0 0 0 / 0.5))';
  const night = 'linear-gradient(light-dark(transparent, rgb(0 0 0 / 0.25)) 0 0)';
  const cloth = `url("${artOf(item)}") center #252a33`;
  return { '--table': `var(--grain), ${shade}, ${night}, ${cloth}` } as CSSProperties;
}
