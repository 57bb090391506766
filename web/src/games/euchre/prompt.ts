import type { TFunction } from 'i18next';
import { suitOf } from '../cards/card';
import { suitName } from '../cards/names';
import { about, findEvent, playPrompt } from '../cards/table/words';
import type { Props } from './Board';
import { suitInPlay } from './hand';

/** What the viewer is asked to do, or whom the table is waiting for. */
export function promptFor(t: TFunction, props: Props): string {
  const { view, events, seat, players, choices } = props;
  const speaker = { t, players, seat };
  if (choices.length > 0) return question(t, props);
  if (view.turn === null) return view.over ? t('cards:prompt.over') : '';
  const taken = findEvent(events, 'trick_taken');
  if (taken) return about(speaker, taken.seat, 'cards:log.took');
  if (view.turn === seat && !props.still) return '';
  return about(
    speaker,
    view.turn,
    view.phase === 'playing' ? 'cards:prompt.waiting' : `waiting.${view.phase}`,
  );
}

function question(t: TFunction, { view, seat, players, choices }: Props): string {
  switch (view.phase) {
    case 'bidding':
      if (view.passes >= 4) return t(choices.includes('pass') ? 'prompt.name' : 'prompt.stuck');
      return about({ t, players, seat }, view.dealer, 'prompt.order', {
        suit: suitName(t, suitOf(view.upcard)),
      });
    case 'declaring':
      return t(choices.includes('partner') ? 'prompt.declare' : 'prompt.mustGoAlone');
    case 'defending':
      return t('prompt.defend');
    case 'discarding':
      return t('prompt.discard');
    default: {
      const trump = view.call?.trump ?? null;
      const [lead] = view.trick;
      const led = lead ? suitInPlay(lead.card, trump) : null;
      return playPrompt(
        t,
        led,
        view.cards.some((card) => suitInPlay(card, trump) === led),
      );
    }
  }
}
