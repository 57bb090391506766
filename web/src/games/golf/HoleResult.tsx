import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import type { Player } from '../types';
import styles from './HoleResult.module.css';
import type { Box } from './layout';
import { figure } from './scene';
import { Stroke } from './Scorecard';
import type { HoleScore, View } from './types.gen';

interface HoleResultProps {
  box: Box;
  hole: number;
  result: HoleScore;
  view: View;
  players: readonly Player[];
  seat: number | null;
}

/** The leader board after a hole. It lies on the green, and so hides nobody's cards. */
export function HoleResult({ box, hole, result, view, players, seat }: HoleResultProps) {
  const { t } = useTranslation('golf');
  const rows = view.seats
    .map((standing, owner) => ({ ...standing, owner }))
    .sort((a, b) => a.place - b.place);
  const title = t('holeOf', { hole, holes: view.holes });
  return (
    <section
      className={styles.frame}
      style={{ ...box, fontSize: Math.min(17, Math.max(12, box.width / 15)) }}
      aria-label={t('result', { hole })}
    >
      <div className={styles.slip}>
        <h2>{title}</h2>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{t('thisHole')}</th>
              <th scope="col">{t('total')}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ owner, total }) => (
              <tr key={owner} className={clsx(owner === seat && styles.mine)}>
                <th scope="row">
                  <bdi>{players[owner]?.name}</bdi>
                </th>
                <td>
                  <Stroke hole={result} seat={owner} />
                </td>
                <td>{figure(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
