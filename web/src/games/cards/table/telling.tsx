/** How the play of tricks is told, in any game that has them. */
import type { DescribeContext, Description } from '../../types';
import { cardName } from '../names';
import { InlineCard } from '../PlayingCard';
import { about } from './words';

/** Milliseconds for which a frame stays up: a card, a whole trick and its gathering, a hand's result. */
export const PACE = { deal: 1100, card: 480, trick: 1450, result: 5000 };

type PlayEvent =
  | { type: 'play_begins'; leader: number }
  | { type: 'played'; seat: number; card: string }
  | { type: 'trick_taken'; seat: number };

export function describePlay(event: PlayEvent, context: DescribeContext<unknown>): Description {
  switch (event.type) {
    case 'play_begins':
      return { text: about(context, event.leader, 'cards:log.leads') };
    case 'played':
      return {
        text: about(context, event.seat, 'cards:log.played', {
          card: cardName(context.t, event.card),
        }),
        art: <InlineCard card={event.card} />,
      };
    case 'trick_taken':
      return { text: about(context, event.seat, 'cards:log.took') };
  }
}
