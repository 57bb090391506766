import clsx from 'clsx';

import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../games/types';
import { Avatar } from './Avatar';

import styles from './Nameplate.module.css';
import { Rating } from './Rating';
import { AbsenceMark, absenceOf, SeatClock } from './SeatMarks';

interface NameplateProps {
  player: Player;
  /** To move: the plate turns to brass, which also shows without colour. */
  active?: boolean;
  you?: boolean;
  /** The second line, such as a score. By default it says "you" or gives a bot's level. */
  detail?: ReactNode;
  size?: 'small' | 'medium';
  tone?: 'felt' | 'paper';
  /** The board shows the seat's clock somewhere else. */
  noClock?: boolean;
  className?: string;
  /** Badges after the name, such as a dealer's button. */
  children?: ReactNode;
}

export function Nameplate({
  player,
  active,
  you,
  detail,
  size = 'medium',
  tone = 'felt',
  noClock,
  className,
  children,
}: NameplateProps) {
  const { t } = useTranslation('ui');
  const usual = player.bot ? t('bot', { level: t(`levels.${player.bot}`) }) : you && t('you');
  const absence = absenceOf(player);
  const role = absence ? t(absence) : usual;
  const secondLine = detail ?? role;
  return (
    <div
      className={clsx(styles.plate, styles[size], styles[tone], active && styles.active, className)}
      title={role ? `${player.name} (${role})` : player.name}
    >
      <Avatar player={player} size={size === 'small' ? 24 : 36} />
      <span className={styles.text}>
        <bdi className={styles.name}>{player.name}</bdi>
        <span className={styles.line}>
          {secondLine !== false && secondLine != null && (
            <span className={styles.detail}>{secondLine}</span>
          )}
          {size === 'small' && !noClock && <SeatClock player={player} className={styles.clock} />}
        </span>
      </span>
      <Rating of={player.rated} className={styles.rating} />
      <AbsenceMark player={player} />
      {size === 'medium' && !noClock && <SeatClock player={player} />}
      {active && <span className="visually-hidden">{t('toMove')}</span>}
      {children}
    </div>
  );
}
