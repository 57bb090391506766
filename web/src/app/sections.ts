import {
  Award,
  CalendarDays,
  Crown,
  GraduationCap,
  History,
  type LucideIcon,
  MapPinned,
  Medal,
  Puzzle,
  ShieldCheck,
  Store,
  Swords,
  Trophy,
  UsersRound,
} from 'lucide-react';
import type { Language } from '../ui/preferences';

export const GROUPS = ['play', 'compete', 'collect', 'house'] as const;

export interface Section {
  to: string;
  icon: LucideIcon;
  group: (typeof GROUPS)[number];
  name: Record<Language, string>;
  /** A few words on what is there. */
  about: Record<Language, string>;
  /** Who is shown the way; everyone by default. */
  for?: 'moderator' | 'operator';
}

/** The parts of the site beyond its tables, as the "More" menu and the front page list them. */
export const SECTIONS: Section[] = [
  {
    to: '/learn',
    icon: GraduationCap,
    group: 'play',
    name: { en: 'Learn to play', zh: '新手教程' },
    about: { en: 'A guided first game of each', zh: '每款游戏都有一局带你上手' },
  },
  {
    to: '/daily',
    icon: CalendarDays,
    group: 'play',
    name: { en: 'Daily challenge', zh: '每日挑战' },
    about: { en: 'The same deal for everyone, every day', zh: '每天一局，人人相同' },
  },
  {
    to: '/puzzles',
    icon: Puzzle,
    group: 'play',
    name: { en: 'Puzzles', zh: '残局' },
    about: { en: 'Find the forced win', zh: '找出必胜的走法' },
  },
  {
    to: '/campaign',
    icon: Crown,
    group: 'play',
    name: { en: 'Campaign', zh: '战役' },
    about: { en: 'Conquer six eras, one after another', zh: '依次征服六个时代' },
  },
  {
    to: '/match',
    icon: Swords,
    group: 'compete',
    name: { en: 'Find a match', zh: '匹配对局' },
    about: { en: 'Ranked play, or a quick casual game', zh: '打排位，或快速来一局' },
  },
  {
    to: '/tournaments',
    icon: Trophy,
    group: 'compete',
    name: { en: 'Tournaments', zh: '锦标赛' },
    about: { en: 'Enter one, or host your own', zh: '报名参赛，或自己办一场' },
  },
  {
    to: '/leaderboards',
    icon: Medal,
    group: 'compete',
    name: { en: 'Leaderboards', zh: '排行榜' },
    about: { en: 'Ratings and wins in every game', zh: '各游戏的等级分与胜场' },
  },
  {
    to: '/history',
    icon: History,
    group: 'collect',
    name: { en: 'History', zh: '对局记录' },
    about: { en: 'Replay and review your games', zh: '回放并复盘你的对局' },
  },
  {
    to: '/achievements',
    icon: Award,
    group: 'collect',
    name: { en: 'Achievements', zh: '成就' },
    about: { en: 'Medals to earn in every game', zh: '每款游戏都有奖章等你来拿' },
  },
  {
    to: '/maps',
    icon: MapPinned,
    group: 'collect',
    name: { en: 'Maps', zh: '地图' },
    about: { en: 'Draw and share Eras maps', zh: '绘制并分享《帝国纪元》地图' },
  },
  {
    to: '/shop',
    icon: Store,
    group: 'collect',
    name: { en: 'Shop', zh: '商店' },
    about: { en: 'Spend your gold on cards, pieces and more', zh: '用金币换取牌背、棋子等外观' },
  },
  {
    to: '/friends',
    icon: UsersRound,
    group: 'collect',
    name: { en: 'Friends', zh: '好友' },
    about: { en: 'See who is here, chat and challenge', zh: '看看谁在线，聊天或发起挑战' },
  },
  {
    to: '/console',
    icon: ShieldCheck,
    group: 'house',
    name: { en: 'Console', zh: '控制台' },
    about: { en: 'Reports, people and backups', zh: '举报、用户与备份' },
    for: 'moderator',
  },
];
