import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { tinted } from './art/palette';
import { Stone, Token } from './art/Stone';
import { count, GEMS, total } from './gems';
import styles from './Holdings.module.css';
import { spots } from './spots';
import type { SeatView } from './types.gen';
import type { Turn } from './useTurn';

interface HoldingsProps {
  seat: number;
  held: SeatView;
  limit: number;
  /** Given while tokens are to be returned: each kind is then a button. */
  returning?: Turn;
}

/** A seat's bonuses, with its tokens of the same colour below them. */
export function Holdings({ seat, held, limit, returning }: HoldingsProps) {
  const { t } = useTranslation('gems');
  const kept = total(held.tokens) - (returning ? total(returning.picked) : 0);
  return (
    <div className={styles.holdings}>
      {GEMS.map((gem) => {
        const [bonus, tokens] = [count(held.bonuses, gem), count(held.tokens, gem)];
        const picked = returning ? count(returning.picked, gem) : 0;
        const words =
          gem === 'gold'
            ? t('seat.gold', { tokens, total: total(held.tokens), limit })
            : t('seat.colour', { gem: t(`gems.${gem}`), bonus, tokens });
        const column = (
          <>
            {gem === 'gold' ? (
              <span className={styles.load} data-full={kept >= limit}>
                <small>
                  {kept}/{limit}
                </small>
              </span>
            ) : (
              <span
                className={styles.bonus}
                data-none={bonus === 0}
                data-spot={spots.bonus(seat, gem)}
              >
                <Stone gem={gem} />
                <b>{bonus || ''}</b>
              </span>
            )}
            <span className={styles.tokens} data-none={tokens === 0}>
              <span data-spot={spots.tokens(seat, gem)}>
                <Token gem={gem} />
              </span>
              <b>{tokens > 0 && tokens - picked}</b>
            </span>
          </>
        );
        const shared = { style: tinted(gem), title: words, 'data-gem': gem };
        return returning && tokens > 0 ? (
          <button
            key={gem}
            type="button"
            className={clsx(styles.column, styles.offered)}
            aria-label={t('seat.giveBack', { gem: t(`gems.${gem}`), tokens, picked })}
            aria-pressed={picked > 0}
            onClick={() => returning.pick(gem)}
            {...shared}
          >
            {column}
          </button>
        ) : (
          <div key={gem} role="img" className={styles.column} aria-label={words} {...shared}>
            {column}
          </div>
        );
      })}
    </div>
  );
}
