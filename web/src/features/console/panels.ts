import {
  Archive,
  Armchair,
  Bot,
  Coins,
  Flag,
  Gauge,
  type LucideIcon,
  MapPinned,
  Megaphone,
  Ticket,
  UsersRound,
} from 'lucide-react';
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
    id: 'overview',
    icon: Gauge,
    name: { en: 'Overview', zh: '概览' },
    role: 'operator',
    Panel: lazy(() => import('./Overview')),
  },
  {
    id: 'people',
    icon: UsersRound,
    name: { en: 'People', zh: '用户' },
    role: 'operator',
    Panel: lazy(() => import('./People')),
  },
  {
    id: 'invitations',
    icon: Ticket,
    name: { en: 'Invitations', zh: '邀请与重置' },
    role: 'operator',
    Panel: lazy(() => import('./Links')),
  },
  {
    id: 'tables',
    icon: Armchair,
    name: { en: 'Live tables', zh: '当前牌桌' },
    role: 'operator',
    Panel: lazy(() => import('./LiveTables')),
  },
  {
    id: 'announcement',
    icon: Megaphone,
    name: { en: 'Announcement', zh: '公告' },
    role: 'operator',
    Panel: lazy(() => import('./Announce')),
  },
  {
    id: 'backups',
    icon: Archive,
    name: { en: 'Backups', zh: '备份' },
    role: 'operator',
    Panel: lazy(() => import('./Backups')),
  },
  {
    id: 'reports',
    icon: Flag,
    name: { en: 'Reports', zh: '举报' },
    role: 'moderator',
    Panel: lazy(() => import('../moderation/Desk')),
  },
  {
    id: 'maps',
    icon: MapPinned,
    name: { en: 'Map queue', zh: '地图审核' },
    role: 'moderator',
    Panel: lazy(() => import('../maps/MapQueue')),
  },
  {
    id: 'bots',
    icon: Bot,
    name: { en: 'Bots', zh: '机器人' },
    role: 'operator',
    Panel: lazy(() => import('../insight/BotsPanel')),
  },
  {
    id: 'gold',
    icon: Coins,
    name: { en: 'Gold and orders', zh: '金币与订单' },
    role: 'operator',
    Panel: lazy(() => import('../shop/Treasury')),
  },
];
