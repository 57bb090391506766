import clsx from 'clsx';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../ui';
import type { Player } from '../../types';
import { PlayingCard } from '../PlayingCard';
import styles from './LastTrick.module.css';
import type { TakenTrick } from './Trick';

interface LastTrickProps {
  trick: TakenTrick | null;
  players: readonly Player[];
}

/** The last trick, small in a corner. Pressed, it opens to show who played what. */
export function LastTrick({ trick, players }: LastTrickProps) {
  const { t } = useTranslation('cards');
  // The trick that was asked for stays, however play goes on behind it.
  const [opened, setOpened] = useState<TakenTrick | null>(null);
  if (!trick) return null;
  return (
    <>
      <button type="button" className={styles.corner} onClick={() => setOpened(trick)}>
        <span className={styles.cards}>
          {trick.cards.map(({ seat, card }) => (
            <PlayingCard
              key={card}
              card={card}
              className={clsx(seat === trick.winner && styles.best)}
            />
          ))}
        </span>
        {t('lastTrick')}
      </button>
      {opened && (
        <Dialog title={t('lastTrick')} onClose={() => setOpened(null)}>
          <ol className={styles.whole}>
            {opened.cards.map(({ seat, card }, index) => (
              <li key={card}>
                <PlayingCard
                  card={card}
                  named
                  className={clsx(seat === opened.winner && styles.best)}
                />
                <bdi>{players[seat]?.name}</bdi>
                {index === 0 && <small>{t('led')}</small>}
                {seat === opened.winner && <strong>{t('tookIt')}</strong>}
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
