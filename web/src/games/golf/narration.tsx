/** How events are told: in words, in sound, and in time. */
import { cardName, listOf } from '../cards/names';
import { InlineCard, InlineCards } from '../cards/PlayingCard';
import { about } from '../cards/table/words';
import type { DescribeContext, Description, SoundName } from '../types';
import { figure } from './scene';
import type { Event, HoleScore, View } from './types.gen';

type Speaker = DescribeContext<View>;

export function describe(event: Event, speaker: Speaker): Description | null {
  const { t, players } = speaker;
  const withCard = (seat: number, key: string, card: string) => ({
    text: about(speaker, seat, key, { card: cardName(t, card) }),
    art: <InlineCard card={card} />,
  });
  switch (event.type) {
    case 'dealt':
      return { text: t('log.dealt', { hole: event.hole }) };
    case 'flipped':
      return withCard(event.seat, 'log.flipped', event.card);
    case 'play_begins':
      return { text: about(speaker, event.seat, 'starts') };
    case 'drew':
      return withCard(event.seat, event.from === 'stock' ? 'log.drew' : 'log.took', event.card);
    case 'swapped':
      return {
        text: about(speaker, event.seat, 'log.swapped', {
          discarded: cardName(t, event.discarded),
          place: t(`positions.${event.position}`),
        }),
        art: <InlineCards cards={[event.card, event.discarded]} />,
      };
    case 'tossed':
      return withCard(event.seat, 'log.tossed', event.card);
    case 'paired':
      return { text: about(speaker, event.seat, event.block ? 'log.block' : 'log.paired') };
    case 'went_out':
      return { text: about(speaker, event.seat, event.last_turns ? 'lastTurns' : 'wentOut') };
    case 'reshuffled':
      return { text: t('log.reshuffled') };
    case 'hole_scored': {
      const scores = event.score.scores.map(
        (score, seat) => `${players[seat]?.name} ${figure(score)}`,
      );
      const ending = endOfHole(event.score, speaker);
      return { text: t('log.scored', { hole: event.hole, scores: listOf(scores), ending }) };
    }
    case 'game_over':
      return { text: victory(event.winners, speaker) };
  }
}

/** The last thing that happened in a frame, as a sentence. */
export function headline(events: readonly Event[], speaker: Speaker): string | undefined {
  const last = events.at(-1);
  return last && describe(last, speaker)?.text;
}

export function endOfHole({ out, penalty }: HoleScore, speaker: Speaker): string {
  if (out === null) return speaker.t('stalled');
  return about(speaker, out, penalty > 0 ? 'penalized' : 'wentOut', { penalty });
}

export function victory(winners: readonly number[], speaker: Speaker): string {
  const [winner, ...others] = winners;
  if (winner !== undefined && others.length === 0) return about(speaker, winner, 'log.won');
  return speaker.t('log.shared', {
    names: listOf(winners.map((seat) => speaker.players[seat]?.name ?? '')),
  });
}

const HOLD_MS: Record<Event['type'], number> = {
  dealt: 1000,
  flipped: 140,
  play_begins: 700,
  drew: 550,
  swapped: 650,
  tossed: 450,
  paired: 1000,
  went_out: 1500,
  reshuffled: 900,
  hole_scored: 3200,
  game_over: 4000,
};

export function pace(events: readonly Event[]): number {
  return Math.max(0, ...events.map(({ type }) => HOLD_MS[type]));
}

const SOUNDS: Partial<Record<Event['type'], SoundName>> = {
  dealt: 'deal',
  flipped: 'flip',
  drew: 'slide',
  swapped: 'card',
  tossed: 'card',
  went_out: 'knock',
  reshuffled: 'shuffle',
};

export function sound(event: Event, seat: number | null): SoundName | null {
  if (event.type === 'paired') return event.block ? 'fanfare' : 'gem';
  if (event.type === 'hole_scored')
    return event.score.penalty > 0 && event.score.out === seat ? 'penalty' : 'score';
  return SOUNDS[event.type] ?? null;
}
