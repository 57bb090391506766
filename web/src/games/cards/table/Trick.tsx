import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { useReducedMotion } from '../../../ui';
import type { Player } from '../../types';
import { cardName } from '../names';
import { useLayout } from './Felt';
import { handPose, seatPose, trickPose } from './layout';
import { Sprite } from './Sprite';
import styles from './Trick.module.css';

export interface Played {
  seat: number;
  card: string;
}

export interface TakenTrick {
  cards: readonly Played[];
  winner: number;
}

/** Milliseconds for which a whole trick lies still. */
const GATHER_AFTER = 950;

interface TrickProps {
  /** The trick in play. */
  cards: readonly Played[];
  /** The trick that this frame completes, if it does. */
  taken: TakenTrick | null;
  /** The hand is over, and its result needs the middle of the table. */
  scored: boolean;
  /** The card that this frame plays. */
  fresh: string | undefined;
  /** The viewer's card, on its way to the server. */
  pending: Played | null;
  seat: number | null;
  /** The viewer's hand as it is shown with this card in it, to know where the card comes from. */
  handWith(card: string): readonly string[];
  players: readonly Player[];
}

/** The cards in the middle. A whole trick lies for a moment, and then goes to its winner. */
export function Trick({
  cards,
  taken,
  scored,
  fresh,
  pending,
  seat,
  handWith,
  players,
}: TrickProps) {
  const { t } = useTranslation('cards');
  const layout = useLayout();
  // Without motion a whole trick stays until the next card, as it would else vanish unseen.
  const still = useReducedMotion();
  const whole = pending || (still && scored) ? null : taken;
  const shown = whole?.cards ?? (pending ? [...cards, pending] : cards);

  function origin(played: Played) {
    if (played.seat !== seat) return { pose: seatPose(layout, played.seat) };
    const hand = handWith(played.card);
    return { pose: handPose(layout, hand.indexOf(played.card), hand.length) };
  }

  return (
    <div role="group" aria-label={t('trick')} className={styles.trick}>
      {shown.map((played) => (
        <Sprite
          key={played.card}
          card={played.card}
          label={t('playedBy', {
            card: cardName(t, played.card),
            name: players[played.seat]?.name,
          })}
          className={clsx(whole?.winner === played.seat && styles.winner)}
          pose={trickPose(layout, played.seat)}
          from={played.card === fresh || played === pending ? origin(played) : undefined}
          to={
            whole && !still
              ? { pose: seatPose(layout, whole.winner), delay: GATHER_AFTER }
              : undefined
          }
        />
      ))}
    </div>
  );
}
