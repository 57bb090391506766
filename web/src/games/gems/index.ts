import type { GameEntry } from '../types';
import { Cover } from './art/Cover';

export default {
  id: 'gems',
  name: { en: 'Gem Council', zh: '宝石议会' },
  tagline: {
    en: 'Gather gems, build a trade and win over the nobles.',
    zh: '收集宝石，经营产业，赢得贵族的青睐。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
