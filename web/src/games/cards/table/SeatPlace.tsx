import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Nameplate, SeatClock } from '../../../ui';
import type { Player } from '../../types';
import { Deck } from '../Deck';
import { useLayout } from './Felt';
import { backPose, seatPose, sideOf } from './layout';
import styles from './SeatPlace.module.css';
import { dealFlight, Sprite } from './Sprite';

interface SeatPlaceProps {
  seat: number;
  player: Player | undefined;
  you: boolean;
  active: boolean;
  /** How many cards it holds. They are drawn face down, unless they are the viewer's. */
  cards: number;
  deal: number;
  dealing: boolean;
  /** Out of this hand. */
  resting?: boolean;
  detail?: ReactNode;
  /** Chips. */
  children?: ReactNode;
}

/** A player: the backs of their cards, their name, and chips that say how they stand. */
export function SeatPlace({
  seat,
  player,
  cards,
  deal,
  dealing,
  resting,
  children,
  ...plate
}: SeatPlaceProps) {
  const { t } = useTranslation('cards');
  const layout = useLayout();
  const side = sideOf(layout, seat);
  const { x, y, width } = seatPose(layout, seat);
  if (!player) return null;
  return (
    <div role="group" aria-label={t(`sides.${side}`, { name: player.name })}>
      {!plate.you && (
        <div
          className={clsx(resting && styles.resting)}
          role="img"
          aria-label={t('holds', { count: cards })}
        >
          <Deck back={player.looks?.back}>
            {Array.from({ length: cards }, (_, index) => (
              <Sprite
                key={`${deal} ${index}`}
                card={null}
                pose={backPose(layout, seat, index, cards)}
                from={dealing ? dealFlight(layout, seat, index, cards) : undefined}
              />
            ))}
          </Deck>
        </div>
      )}
      <div
        className={clsx(styles.place, styles[side])}
        style={side === 'south' ? undefined : { left: x, top: y + width * 0.28 }}
      >
        <Nameplate
          noClock
          player={player}
          size={layout.shape === 'wide' ? 'medium' : 'small'}
          className={clsx(!plate.active && styles.waiting)}
          {...plate}
        />
        <div className={styles.chips}>
          <SeatClock player={player} className={styles.clock} />
          {children}
        </div>
      </div>
    </div>
  );
}

interface ChipProps {
  /** What it means in words, where it shows only signs and numbers. */
  label?: string;
  tone?: 'dark' | 'brass' | 'paper' | 'bare';
  children: ReactNode;
}

export function Chip({ label, tone = 'dark', children }: ChipProps) {
  return (
    <span
      className={clsx(styles.chip, styles[tone])}
      {...(label && { role: 'img', 'aria-label': label, title: label })}
    >
      {children}
    </span>
  );
}

/** A seat's tricks, as a small pile and its count. */
export function TricksChip({ count }: { count: number }) {
  const { t } = useTranslation('cards');
  return (
    count > 0 && (
      <Chip key={count} label={t('tricks', { count })}>
        <span className={styles.pile} />
        {count}
      </Chip>
    )
  );
}
