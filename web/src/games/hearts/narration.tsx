/** How events are told: in words, in sound, and in time. */
import { cardName, cardNames, listOf } from '../cards/names';
import { InlineCard, InlineCards } from '../cards/PlayingCard';
import { signed } from '../cards/table/HandResult';
import { describePlay, PACE } from '../cards/table/telling';
import { about } from '../cards/table/words';
import type { DescribeContext, Description, SoundName } from '../types';
import type { Event, View } from './types.gen';

export function describe(event: Event, context: DescribeContext<View>): Description | null {
  const { t, players } = context;
  switch (event.type) {
    case 'dealt':
      return { text: t(`log.dealt.${event.direction}`, { hand: event.hand }) };
    case 'holding':
      return null;
    case 'picked':
      return {
        text: t('log.picked', { card: cardName(t, event.card) }),
        art: <InlineCard card={event.card} />,
      };
    case 'passed':
      return event.seat === context.seat
        ? null
        : { text: about(context, event.seat, 'log.passed') };
    case 'received':
      return {
        text: about(context, event.from, 'log.received', { cards: cardNames(t, event.cards) }),
        art: <InlineCards cards={event.cards} />,
      };
    case 'play_begins':
    case 'played':
      return describePlay(event, context);
    case 'hearts_broken':
      return { text: t('log.broken') };
    case 'trick_taken':
      return event.points === 0
        ? describePlay(event, context)
        : {
            text: about(context, event.seat, 'log.tookPoints', {
              points: t('pointsInFull', { count: event.points }),
            }),
          };
    case 'hand_scored': {
      const scores = listOf(
        event.points.map((points, seat) => `${players[seat]?.name} ${signed(points)}`),
      );
      const moon = event.moon === null ? '' : about(context, event.moon, 'moon');
      return { text: t('log.scored', { moon, hand: event.hand, scores }).trim() };
    }
    case 'game_over': {
      const [winner, ...others] = event.winners;
      if (winner !== undefined && others.length === 0)
        return { text: about(context, winner, 'log.won') };
      return {
        text: t('log.shared', {
          names: listOf(event.winners.map((seat) => players[seat]?.name ?? '')),
        }),
      };
    }
  }
}

const HOLD: Partial<Record<Event['type'], number>> = {
  dealt: PACE.deal,
  passed: 250,
  play_begins: 1300,
  played: PACE.card,
  hearts_broken: 900,
  trick_taken: PACE.trick,
  hand_scored: PACE.result,
};

export function pace(events: readonly Event[]): number {
  return Math.max(0, ...events.map(({ type }) => HOLD[type] ?? 0));
}

export function sound(event: Event, seat: number | null): SoundName | null {
  switch (event.type) {
    case 'dealt':
      return 'deal';
    case 'passed':
    case 'received':
      return 'slide';
    case 'played':
      return 'card';
    case 'hearts_broken':
      return 'notice';
    case 'trick_taken':
      return event.seat === seat && event.points > 0 ? 'penalty' : null;
    case 'hand_scored':
      return event.moon === null ? 'score' : 'fanfare';
    default:
      return null;
  }
}
