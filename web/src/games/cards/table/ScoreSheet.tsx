import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../../ui';
import styles from './ScoreSheet.module.css';

export interface Column {
  name: string;
  /** Above the name, such as an avatar. */
  sign: ReactNode;
  total: number;
  leading: boolean;
  mine: boolean;
}

interface ScoreSheetProps {
  columns: readonly Column[];
  /** One for each finished hand. */
  rows: readonly { note?: ReactNode; cells: readonly ReactNode[] }[];
  /** When the game ends. */
  caption: string;
}

/** Totals first, then the hands from the latest back, so that what matters needs no scrolling. */
export function ScoreSheet({ columns, rows, caption }: ScoreSheetProps) {
  const { t } = useTranslation('cards');
  const own = (index: number) => (columns[index]?.mine ? styles.mine : undefined);
  return (
    <table className={styles.sheet}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col" className={columns.length > 2 ? styles.slim : styles.roomy}>
            <span className="visually-hidden">{t('hand')}</span>
          </th>
          {columns.map(({ name, sign }, index) => (
            <th key={index} scope="col" title={name} className={own(index)}>
              <span className={styles.sign}>{sign}</span>
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className={styles.totals}>
          <th scope="row">{t('total')}</th>
          {columns.map(({ total, leading }, index) => (
            <td key={index} className={own(index)}>
              {leading && <Icon of={Crown} size={12} label={t('leading')} />}
              {total}
            </td>
          ))}
        </tr>
        {rows
          .map(({ note, cells }, hand) => (
            <tr key={hand}>
              <th scope="row">
                {hand + 1} {note}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className={own(index)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))
          .reverse()}
      </tbody>
    </table>
  );
}
