import { Flag, type LucideIcon } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { Language } from '../../ui';

export interface Panel {
  /** Its address is `/console/ID`. */
  id: string;
  icon: LucideIcon;
  name: Record<Language, string>;
  /** The least role that sees it. The server checks for itself. */
  role: 'moderator' | 'operator';
  /** Draws `Block`s, below the page's title. */
  Panel: ComponentType;
}

/** The console's panels, in the order of its menu. */
export const PANELS: Panel[] = [
  {
    id: 'reports',
    icon: Flag,
    name: { en: 'Reports', zh: '举报' },
    role: 'moderator',
    Panel: lazy(() => import('../moderation/Desk')),
  },
];
