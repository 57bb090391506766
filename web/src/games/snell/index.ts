import type { GameEntry } from '../types';
import { Cover } from './Cover';

export default {
  id: 'snell',
  name: { en: 'Snell', zh: '激光棋' },
  tagline: {
    en: 'Laser chess. Bend your beam around the board and into the King.',
    zh: '摆好镜子，让光束转过棋盘，击中对方国王。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
