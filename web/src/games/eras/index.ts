import type { GameEntry } from '../types';
import { Cover } from './art/Cover';

export default {
  id: 'eras',
  name: { en: 'Eras of Empire', zh: '帝国纪元' },
  tagline: {
    en: 'Conquer the world in nine ages, from the legions to the Moon.',
    zh: '从罗马军团到月球基地，在九个时代征服世界。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
