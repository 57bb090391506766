import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui';
import type { Player } from '../types';
import { Holdings } from './Holdings';
import styles from './Paper.module.css';
import { Noble } from './Pieces';
import { ReservedCard } from './SeatMat';
import type { View } from './types.gen';
import { nobleWords } from './words';

interface SeatDialogProps {
  view: View;
  seat: number;
  player: Player | undefined;
  onClose(): void;
}

/** One seat's pieces at a size that can be read on a phone. */
export function SeatDialog({ view, seat, player, onClose }: SeatDialogProps) {
  const { t } = useTranslation('gems');
  const held = view.seats[seat];
  if (!held) return null;
  const reserved = held.reserved.filter((place) => place !== null);
  const facts = [t('points', { count: held.score }), t('cards', { count: held.bought.length })];
  return (
    <Dialog title={<bdi>{player?.name}</bdi>} onClose={onClose}>
      <div className={styles.details}>
        <p>{[...facts, ...(seat === view.first ? [t('seat.first')] : [])].join(' · ')}</p>
        <h3>{t('seat.holdings')}</h3>
        <Holdings seat={seat} held={held} limit={view.token_limit} />
        <h3>{t('seat.reserved')}</h3>
        <div className={styles.row}>
          {reserved.length === 0 && t('seat.none')}
          {reserved.map((place, index) => (
            <span key={index} className={styles.card}>
              <ReservedCard held={place} />
            </span>
          ))}
        </div>
        <h3>{t('noble.title')}</h3>
        <div className={styles.row}>
          {held.nobles.length === 0 && t('seat.none')}
          {held.nobles.map((noble) => (
            <span
              key={noble.id}
              role="img"
              className={styles.noble}
              aria-label={nobleWords(t, noble)}
            >
              <Noble noble={noble} />
            </span>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
