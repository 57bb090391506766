import clsx from 'clsx';
import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../games/types';
import { Avatar } from './Avatar';
import { Icon } from './Icon';
import styles from './Nameplate.module.css';

interface NameplateProps {
  player: Player;
  /** To move: the plate turns to brass, which also shows without colour. */
  active?: boolean;
  you?: boolean;
  /** The second line, such as a score. By default it says "you" or gives a bot's level. */
  detail?: ReactNode;
  size?: 'small' | 'medium';
  tone?: 'felt' | 'paper';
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
  className,
  children,
}: NameplateProps) {
  const { t } = useTranslation('ui');
  const role = player.bot ? t('bot', { level: t(`levels.${player.bot}`) }) : you && t('you');
  const secondLine = detail ?? role;
  return (
    <div
      className={clsx(styles.plate, styles[size], styles[tone], active && styles.active, className)}
      title={role ? `${player.name} (${role})` : player.name}
    >
      <Avatar player={player} size={size === 'small' ? 24 : 36} />
      <span className={styles.text}>
        <bdi className={styles.name}>{player.name}</bdi>
        {secondLine !== false && secondLine != null && (
          <span className={styles.detail}>{secondLine}</span>
        )}
      </span>
      {!player.bot && !player.online && <Icon of={WifiOff} size="1em" label={t('away')} />}
      {active && <span className="visually-hidden">{t('toMove')}</span>}
      {children}
    </div>
  );
}
