/** The viewer's hand, the trick, and the prompt between them. */
import type { TFunction } from 'i18next';
import { Plus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, Icon } from '../../ui';
import { suitOf } from '../cards/card';
import { listOf } from '../cards/names';
import { ConfirmCard, Dock } from '../cards/table/Dock';
import { useLayout } from '../cards/table/Felt';
import { Hand, type HeldCard } from '../cards/table/Hand';
import { Trick } from '../cards/table/Trick';
import { objectOf, useMoves } from '../cards/table/useMoves';
import { about, findEvent, playPrompt } from '../cards/table/words';
import type { Props } from './Board';
import { giverOf, HAND_SIZE, PASS_SIZE, receiverOf, sorted } from './hand';
import { passPose } from './Passes';
import { type Pass, usePass } from './usePass';

export function Play(props: Props) {
  const { view, events, seat, players, choices } = props;
  const { t } = useTranslation('hearts');
  const layout = useLayout();
  const moves = useMoves(props);
  const pass = usePass(props);
  const passing = view.phase === 'passing';
  const [sent] = moves.sent('play');
  const { armed } = moves;

  function whilePassing(card: string): HeldCard {
    const place = pass.places.indexOf(card);
    return {
      card,
      state: choices.includes(`pass ${card}`) ? 'offered' : 'idle',
      selected: place >= 0,
      pose: place >= 0 ? passPose(layout, layout.bottom, place) : undefined,
    };
  }

  function whilePlaying(card: string): HeldCard {
    const held = moves.held('play', card);
    const place = view.cards.length === HAND_SIZE ? view.received.indexOf(card) : -1;
    if (place < 0) return held;
    const giver = giverOf(layout.bottom, view.direction);
    const arriving = findEvent(events, 'received');
    return {
      ...held,
      mark: {
        sign: <Icon of={Plus} />,
        meaning: t('receivedFrom', { name: players[giver]?.name }),
      },
      from: arriving && { pose: passPose(layout, giver, place), delay: 300 },
    };
  }

  const cards = passing
    ? sorted([...view.cards, ...view.passed]).map(whilePassing)
    : sorted(view.cards.filter((card) => card !== sent)).map(whilePlaying);
  const asked = choices.length > 0;
  return (
    <>
      <Trick
        cards={view.trick}
        taken={findEvent(events, 'trick_taken') ? view.last_trick : null}
        scored={view.turn === null}
        fresh={findEvent(events, 'played')?.card}
        pending={sent && seat !== null ? { seat, card: sent } : null}
        handWith={(card) => sorted([...view.cards, card])}
        {...{ seat, players }}
      />
      {seat !== null && (
        <Hand
          cards={cards}
          deal={view.hand}
          dealing={Boolean(findEvent(events, 'dealt'))}
          onPress={passing ? pass.toggle : (card) => moves.attempt(`play ${card}`)}
          onCancel={passing ? pass.clear : moves.disarm}
        />
      )}
      <Dock
        prompt={
          armed
            ? t('cards:prompt.confirm')
            : passing
              ? passPrompt(t, props, pass)
              : trickPrompt(t, props)
        }
        urgent={asked}
      >
        {passing && asked && pass.missing === 0 && (
          <Button variant="brass" onClick={pass.send}>
            {t(`direction.${view.direction}`)}
          </Button>
        )}
        {armed && (
          <ConfirmCard
            card={objectOf(armed)}
            verb={t('cards:play')}
            onClick={() => moves.attempt(armed)}
          />
        )}
      </Dock>
    </>
  );
}

function passPrompt(
  t: TFunction,
  { view, seat, players, choices }: Props,
  { missing }: Pass,
): string {
  if (seat !== null && choices.length > 0) {
    const name = players[receiverOf(seat, view.direction)]?.name;
    if (missing === PASS_SIZE) return t('prompt.pick', { name });
    return missing > 0 ? t('prompt.more', { count: missing, name }) : t('prompt.send', { name });
  }
  const names = players
    .filter((_, index) => index !== seat && view.seats[index]?.passing)
    .map(({ name }) => name);
  return names.length > 0 ? t('prompt.passing', { names: listOf(names) }) : '';
}

function trickPrompt(t: TFunction, { view, events, seat, players, choices, still }: Props): string {
  const speaker = { t, players, seat };
  if (choices.length > 0) {
    const [lead] = view.trick;
    const led = lead ? suitOf(lead.card) : null;
    if (!led && choices.length === 1 && choices[0] === 'play 2C') return t('prompt.open');
    return playPrompt(
      t,
      led,
      view.cards.some((card) => suitOf(card) === led),
    );
  }
  const taken = findEvent(events, 'trick_taken');
  if (taken) return view.turn === null ? '' : about(speaker, taken.seat, 'cards:log.took');
  if (view.turn === null) return view.phase === 'over' ? t('cards:prompt.over') : '';
  return view.turn === seat && !still ? '' : about(speaker, view.turn, 'cards:prompt.waiting');
}
