import type { GameEntry } from '../types';
import { Cover } from './Cover';

export default {
  id: 'golf',
  name: { en: 'Six Card Golf', zh: '六张高尔夫' },
  tagline: {
    en: 'Six hidden cards, nine holes. Pair them off and go out low.',
    zh: '六张暗牌，九个球洞。凑对消分，低分收杆。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
