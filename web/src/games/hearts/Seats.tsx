import { Check, Crown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import { cardName } from '../cards/names';
import { InlineCard, SuitSign } from '../cards/PlayingCard';
import { signed } from '../cards/table/HandResult';
import { Chip, SeatPlace, TricksChip } from '../cards/table/SeatPlace';
import { findEvent } from '../cards/table/words';
import type { Props } from './Board';
import styles from './Board.module.css';
import { isLeading } from './hand';
import type { SeatView } from './types.gen';

export function Seats({ view, events, seat, players, pending }: Props) {
  const { t } = useTranslation('hearts');
  const scored = view.phase === 'dealing' || view.phase === 'over';
  const choosing = (index: number) =>
    view.seats[index]?.passing === true && !(index === seat && pending.length > 0);
  return view.seats.map((state, index) => (
    <SeatPlace
      key={index}
      seat={index}
      player={players[index]}
      you={index === seat}
      active={choosing(index) || view.turn === index}
      cards={state.cards}
      deal={view.hand}
      dealing={Boolean(findEvent(events, 'dealt'))}
      detail={
        <span className={styles.score}>
          {isLeading(view, index) && <Icon of={Crown} size="1em" label={t('cards:leading')} />}
          {t('points', { count: state.total })}
          {!scored && state.points !== 0 && (
            <b title={t('cards:thisHand')}>{signed(state.points)}</b>
          )}
        </span>
      }
    >
      {view.phase === 'passing' && !choosing(index) && (
        <Chip label={t('hasPassed')}>
          <Icon of={Check} size="1em" />
        </Chip>
      )}
      <Taken {...state} />
    </SeatPlace>
  ));
}

/** What a seat has taken in this hand. */
function Taken({ tricks, hearts, queen, jack }: SeatView) {
  const { t } = useTranslation('hearts');
  return (
    <>
      <TricksChip count={tricks} />
      {hearts > 0 && (
        <Chip key={hearts} tone="paper" label={t('heartsTaken', { count: hearts })}>
          <SuitSign suit="H" className={styles.heart} />
          {hearts}
        </Chip>
      )}
      {[queen && 'QS', jack && 'JD'].map(
        (card) =>
          card && (
            <Chip key={card} tone="bare" label={t('cardTaken', { card: cardName(t, card) })}>
              <InlineCard card={card} />
            </Chip>
          ),
      )}
    </>
  );
}
