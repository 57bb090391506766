import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../../ui';
import styles from './Nobles.module.css';
import { Noble } from './Pieces';
import { spots } from './spots';
import type { GemsBoardProps, Turn } from './useTurn';
import { nobleWords } from './words';

type NoblesProps = Pick<GemsBoardProps, 'view' | 'seat' | 'players' | 'choices'> & { turn: Turn };

/** The round, and the nobles. One that has gone to a seat leaves its place marked, so the others stay put. */
export function Nobles({ view, seat, players, choices, turn }: NoblesProps) {
  const { t } = useTranslation('gems');
  const bonuses = seat === null ? undefined : view.seats[seat]?.bonuses;
  const places = [
    ...view.nobles.map((noble) => ({ noble, host: undefined })),
    ...view.seats.flatMap(({ nobles }, each) =>
      nobles.map((noble) => ({ noble, host: players[each] })),
    ),
  ].sort((a, b) => a.noble.id.localeCompare(b.noble.id));
  const final = view.final_round && view.phase !== 'over';

  return (
    <section className={styles.nobles} aria-label={t('noble.title')}>
      <p className={clsx(styles.round, final && styles.final)}>
        <b>{final ? t('round.final') : t('round.number', { round: view.round })}</b>
        {!final && <small>{t('round.target', { target: view.target })}</small>}
      </p>
      {places.map(({ noble, host }) => {
        const words = host
          ? t('noble.visiting', { name: t(`nobles.${noble.id}`), host: host.name })
          : nobleWords(t, noble);
        const choice = choices.find((each) => each.noble === noble.id);
        const shared = { title: words, 'aria-label': words, 'data-spot': spots.noble(noble.id) };
        return choice ? (
          <button
            key={noble.id}
            type="button"
            className={clsx(styles.place, styles.offered)}
            aria-pressed={turn.pickedNoble === noble.id}
            onClick={() => turn.pickNoble(choice)}
            {...shared}
          >
            <Noble noble={noble} bonuses={bonuses} />
          </button>
        ) : (
          <div key={noble.id} role="img" className={styles.place} {...shared}>
            {host ? (
              <Avatar player={host} size="1.7em" />
            ) : (
              <Noble noble={noble} bonuses={bonuses} />
            )}
          </div>
        );
      })}
    </section>
  );
}
