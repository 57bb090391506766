/** How events are told: in words, in sound, and in time. */
import { cardName, suitName } from '../cards/names';
import { InlineCard, InlineSuit } from '../cards/PlayingCard';
import { describePlay, PACE } from '../cards/table/telling';
import { about } from '../cards/table/words';
import type { DescribeContext, Description, SoundName } from '../types';
import { teamOf } from './hand';
import type { Event, HandScore, View } from './types.gen';

type Context = DescribeContext<View>;

/** Who called what, and how it went. */
export function verdictText({ call, tricks }: HandScore, context: Context): string {
  const { t, teamNames } = context;
  if (!call) return t('nobodyCalled');
  const makers = teamOf(call.maker);
  return about(context, call.maker, 'outcome', {
    suit: suitName(t, call.trump),
    team: teamNames?.[makers],
    tricks: tricks[makers],
  });
}

export function describe(event: Event, context: Context): Description | null {
  const { t, teamNames } = context;
  const withCard = (seat: number, key: string, card: string, values = {}) => ({
    text: about(context, seat, key, { card: cardName(t, card), ...values }),
    art: <InlineCard card={card} />,
  });
  switch (event.type) {
    case 'dealt':
      return withCard(event.dealer, 'log.dealt', event.upcard, { hand: event.hand });
    case 'holding':
      return null;
    case 'passed':
      return { text: about(context, event.seat, 'log.passed') };
    case 'turned_down':
      return { text: t('log.turnedDown', { card: cardName(t, event.upcard) }) };
    case 'called':
      return {
        text: about(context, event.seat, event.ordered_up ? 'log.ordered' : 'log.called', {
          suit: suitName(t, event.trump),
        }),
        art: <InlineSuit suit={event.trump} />,
      };
    case 'declared':
      return {
        text: about(
          context,
          event.seat,
          `log.${event.defending ? 'defends' : 'plays'}.${event.alone ? 'alone' : 'together'}`,
        ),
      };
    case 'picked_up':
      return withCard(event.seat, 'log.pickedUp', event.upcard);
    case 'discarded':
      return event.card
        ? withCard(event.seat, 'log.discarded', event.card)
        : { text: about(context, event.seat, 'log.discarded') };
    case 'hand_scored': {
      const { score } = event;
      const team = score.points.findIndex((points) => points > 0);
      const gain =
        team < 0 ? '' : t('log.gain', { team: teamNames?.[team], count: score.points[team] });
      return { text: t('log.scored', { verdict: verdictText(score, context), gain }).trim() };
    }
    case 'game_over':
      return {
        text:
          event.winner === null
            ? t('log.level')
            : t('log.won', { team: teamNames?.[event.winner] }),
      };
    default:
      return describePlay(event, context);
  }
}

function hold(event: Event): number {
  switch (event.type) {
    case 'dealt':
      return PACE.deal + 400;
    case 'passed':
    case 'declared':
      return 600;
    case 'called':
    case 'turned_down':
    case 'picked_up':
    case 'play_begins':
      return 900;
    case 'trick_taken':
      return PACE.trick;
    case 'hand_scored':
      return event.score.call ? PACE.result : PACE.result / 2;
    default:
      return PACE.card;
  }
}

export function pace(events: readonly Event[]): number {
  return Math.max(0, ...events.map(hold));
}

export function sound(event: Event, seat: number | null): SoundName | null {
  switch (event.type) {
    case 'dealt':
      return 'deal';
    case 'passed':
      return 'knock';
    case 'turned_down':
      return 'flip';
    case 'called':
      return 'notice';
    case 'declared':
      return event.alone ? 'fanfare' : null;
    case 'picked_up':
    case 'discarded':
      return 'slide';
    case 'played':
      return 'card';
    case 'hand_scored':
      if (!event.score.call) return 'shuffle';
      return seat === null || event.score.points[teamOf(seat)] > 0 ? 'score' : 'penalty';
    default:
      return null;
  }
}
