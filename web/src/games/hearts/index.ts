import type { GameEntry } from '../types';
import { Cover } from './Cover';

export default {
  id: 'hearts',
  name: { en: 'Hearts', zh: '红心大战' },
  tagline: {
    en: 'Dodge every heart and the queen of spades, or dare to take them all.',
    zh: '躲开每一张红桃和黑桃Q，或者放手一搏，全部收下。',
  },
  Cover,
  load: () => import('./module').then((module) => module.default),
} satisfies GameEntry;
