import { useTranslation } from 'react-i18next';
import { tinted } from './art/palette';
import { Token } from './art/Stone';
import styles from './Bank.module.css';
import { count, GEMS } from './gems';
import { spots } from './spots';
import type { View } from './types.gen';
import type { Turn } from './useTurn';

export function Bank({ view, turn }: { view: View; turn: Turn }) {
  const { t } = useTranslation('gems');
  const taking = view.phase !== 'returning';
  return (
    <section className={styles.bank} aria-label={t('bank.title')}>
      {GEMS.map((gem) => {
        const picked = taking ? count(turn.picked, gem) : 0;
        const left = count(view.bank, gem) - picked;
        const words = t(picked ? 'bank.picked' : 'bank.pile', {
          pile: t(`counted.${gem}`, { count: left }),
          picked,
        });
        return (
          <button
            key={gem}
            type="button"
            className={styles.pile}
            style={tinted(gem)}
            title={words}
            aria-label={words}
            aria-pressed={picked > 0}
            data-gem={gem}
            data-left={Math.min(left, 3)}
            data-offered={taking && turn.canPick(gem)}
            onClick={() => taking && turn.pick(gem)}
          >
            <span className={styles.token} data-spot={spots.bank(gem)}>
              <Token gem={gem} />
            </span>
            <b className={styles.left}>{left}</b>
            {picked > 0 && <b className={styles.picked}>+{picked}</b>}
          </button>
        );
      })}
    </section>
  );
}
