import { suitName } from '../cards/names';
import { InlineSuit } from '../cards/PlayingCard';
import { cardMove, OpenHand } from '../cards/study';
import type { Study } from '../types';
import type { Suit, View } from './types.gen';

/** After this many passes the upcard is turned down. */
const FIRST_ROUND = 4;

export const study: Study<View> = {
  describeMove(move, { t, view }) {
    const [verb, what = ''] = move.split(' ');
    const defending = view.phase === 'defending';
    switch (verb) {
      case 'play':
        return cardMove(t, 'cards:moves.play', what);
      case 'discard':
        return cardMove(t, 'moves.discard', what);
      case 'call': {
        const suit = what as Suit;
        const key = view.passes < FIRST_ROUND ? 'moves.order' : 'moves.call';
        return { text: t(key, { suit: suitName(t, suit) }), art: <InlineSuit suit={suit} /> };
      }
      case 'alone':
        return { text: t(defending ? 'moves.defendAlone' : 'moves.alone') };
      case 'partner':
        return { text: t(defending ? 'moves.defendTogether' : 'moves.partner') };
      default:
        return { text: t('moves.pass') };
    }
  },
  Secrets: ({ all, seat }) => <OpenHand cards={all.seats[seat]?.cards ?? []} />,
};
