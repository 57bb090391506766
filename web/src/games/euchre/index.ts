import type { GameEntry } from '../types';
import { Cover } from './Cover';

export default {
  id: 'euchre',
  name: { en: 'Euchre', zh: '尤克牌' },
  tagline: {
    en: 'Name trumps, trust your partner, and take three tricks of five.',
    zh: '叫定将牌，相信搭档，五墩之中拿下三墩。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
