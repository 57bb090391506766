import { useTranslation } from 'react-i18next';
import type { SheetProps } from '../types';
import styles from './Paper.module.css';
import type { View } from './types.gen';

/** The standings. Where the number of cards settles a tie on points, it is marked. */
export function Sheet({ view, players, seat }: SheetProps<View>) {
  const { t } = useTranslation('gems');
  const rows = view.seats
    .map((held, index) => ({
      ...held,
      index,
      tieBroken:
        held.score > 0 &&
        view.seats.some((other) => other.score === held.score && other.rank !== held.rank),
    }))
    .sort((a, b) => a.rank - b.rank);
  return (
    <div className={styles.sheet}>
      <table>
        <thead>
          <tr>
            {['standings', 'nobles', 'cards', 'points'].map((column) => (
              <th key={column} scope="col">
                {t(`sheet.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ index, rank, nobles, bought, score, tieBroken }) => (
            <tr key={index} data-own={index === seat}>
              <th scope="row">
                <small>{rank}</small> <bdi>{players[index]?.name}</bdi>
                <span
                  className={styles.progress}
                  style={{ backgroundSize: `${(100 * score) / view.target}% 100%` }}
                />
              </th>
              <td>{nobles.length}</td>
              <td>{tieBroken ? <mark>{bought.length}</mark> : bought.length}</td>
              <td>
                <b>{score}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {rows.some((row) => row.tieBroken) ? (
          <mark>{t('sheet.tieBreak')}</mark>
        ) : (
          t('sheet.tieBreak')
        )}
      </p>
    </div>
  );
}
