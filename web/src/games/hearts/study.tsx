import { cardMove, OpenHand } from '../cards/study';
import type { Study } from '../types';
import type { View } from './types.gen';

export const study: Study<View> = {
  describeMove(move, { t }) {
    const [verb, card = ''] = move.split(' ');
    return cardMove(t, verb === 'pass' ? 'moves.pass' : 'cards:moves.play', card);
  },
  Secrets: ({ all, seat }) => <OpenHand cards={all.seats[seat]?.cards ?? []} />,
};
