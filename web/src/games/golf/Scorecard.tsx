import clsx from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Avatar, Icon } from '../../ui';
import type { SheetProps } from '../types';
import { figure, isLeading } from './scene';
import styles from './Scorecard.module.css';
import type { HoleScore, View } from './types.gen';

/** A seat's score for a hole, marked as golfers do: a ring for the best, a box for a penalty. */
export function Stroke({ hole, seat }: { hole: HoleScore; seat: number }) {
  const { t } = useTranslation('golf');
  const score = hole.scores[seat] ?? 0;
  const penalized = hole.out === seat && hole.penalty > 0;
  const best = !penalized && score === Math.min(...hole.scores);
  return (
    <span className={clsx(styles.stroke, best && styles.best, penalized && styles.penalized)}>
      {figure(score)}
      {(best || penalized) && (
        <span className="visually-hidden"> {t(best ? 'best' : 'withPenalty')}</span>
      )}
    </span>
  );
}

export function Scorecard({ view, players, seat }: SheetProps<View>) {
  const { t } = useTranslation('golf');
  const own = (owner: number) => clsx(owner === seat && styles.mine);
  return (
    <table className={styles.card}>
      <caption>
        {t('lowestWins')}
        <span aria-hidden>
          <i className={styles.best} /> {t('best')} <i className={styles.penalized} />{' '}
          {t('withPenalty')}
        </span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('hole')}</th>
          {players.map((player, owner) => (
            <th key={owner} scope="col" title={player.name}>
              <Avatar player={player} size={22} />
              <bdi>{player.name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: view.holes }, (_, index) => {
          const hole = view.sheet[index];
          return (
            <tr key={index} aria-current={index === view.sheet.length || undefined}>
              <th scope="row">{index + 1}</th>
              {players.map((_, owner) => (
                <td key={owner} className={own(owner)}>
                  {hole && <Stroke hole={hole} seat={owner} />}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('total')}</th>
          {view.seats.map(({ total }, owner) => (
            <td key={owner} className={own(owner)}>
              {isLeading(view, owner) && <Icon of={Crown} size={11} label={t('leading')} />}
              {figure(total)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
