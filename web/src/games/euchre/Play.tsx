/** The viewer's hand, the trick, and the prompt between them. */
import { useTranslation } from 'react-i18next';
import { SuitSign } from '../cards/PlayingCard';
import { ConfirmCard, Dock } from '../cards/table/Dock';
import { useLayout } from '../cards/table/Felt';
import { Hand, type HeldCard } from '../cards/table/Hand';
import { Trick } from '../cards/table/Trick';
import { objectOf, useMoves } from '../cards/table/useMoves';
import { findEvent } from '../cards/table/words';
import { Bids } from './Bids';
import type { Props } from './Board';
import { bowerOf, sorted, sortingSuit, suitInPlay } from './hand';
import { kittyPose } from './Kitty';
import { promptFor } from './prompt';

export function Play(props: Props) {
  const { view, events, seat, players, choices } = props;
  const { t } = useTranslation('euchre');
  const layout = useLayout();
  const moves = useMoves(props);
  const { armed } = moves;
  const verb = view.phase === 'discarding' ? 'discard' : 'play';
  const usesCards = view.phase === 'discarding' || view.phase === 'playing';
  const [played] = moves.sent('play');
  const gone = moves.sent(verb);
  const order = sortingSuit(view);
  const trump = view.call?.trump ?? null;
  const out = seat !== null && view.seats[seat]?.out && view.phase !== 'discarding';

  function held(card: string): HeldCard {
    const bower = bowerOf(card, trump);
    const isTrump = trump !== null && suitInPlay(card, trump) === trump;
    return {
      ...(out ? { card, state: 'barred' } : moves.held(verb, card)),
      mark: isTrump
        ? { sign: <SuitSign suit={trump} />, meaning: t(`marks.${bower ?? 'trump'}`) }
        : undefined,
      from:
        card === view.upcard && findEvent(events, 'picked_up')
          ? { pose: kittyPose(layout) }
          : undefined,
    };
  }

  return (
    <>
      <Trick
        cards={view.trick}
        taken={findEvent(events, 'trick_taken') ? view.last_trick : null}
        scored={view.turn === null}
        fresh={findEvent(events, 'played')?.card}
        pending={played && seat !== null ? { seat, card: played } : null}
        handWith={(card) => sorted([...view.cards, card], order)}
        {...{ seat, players }}
      />
      {seat !== null && (
        <Hand
          cards={sorted(
            view.cards.filter((card) => !gone.includes(card)),
            order,
          ).map(held)}
          deal={view.hand}
          dealing={Boolean(findEvent(events, 'dealt'))}
          onPress={(card) => moves.attempt(`${verb} ${card}`)}
          onCancel={moves.disarm}
        />
      )}
      <Dock
        prompt={armed ? t('cards:prompt.confirm') : promptFor(t, props)}
        urgent={choices.length > 0}
        stacked={!usesCards}
      >
        {!usesCards && <Bids view={view} choices={choices} moves={moves} />}
        {usesCards && armed && (
          <ConfirmCard
            card={objectOf(armed)}
            verb={t(verb === 'play' ? 'cards:play' : 'discard')}
            onClick={() => moves.attempt(armed)}
          />
        )}
      </Dock>
    </>
  );
}
