import type { ReactNode } from 'react';
import { useLayout } from './Felt';
import styles from './HandResult.module.css';

export interface ResultRow {
  name: ReactNode;
  points: number;
  total: number;
  /** The row to look at: the viewer's own, or the side that scored. */
  stressed?: boolean;
}

interface HandResultProps {
  emblem: ReactNode;
  title: string;
  note?: string;
  headings: { points: string; total: string };
  rows: readonly ResultRow[];
  /** Waits until the last trick has been gathered. */
  afterTrick: boolean;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}

/** A slip of paper in the middle of the table that says how a hand came out. */
export function HandResult({ emblem, title, note, headings, rows, afterTrick }: HandResultProps) {
  const { centre, shape } = useLayout();
  return (
    <section
      className={styles.result}
      aria-label={title}
      style={{
        top: centre.y + (shape === 'narrow' ? 60 : 30),
        animationDelay: afterTrick ? '1.35s' : '0s',
      }}
    >
      <div className={styles.emblem} aria-hidden>
        {emblem}
      </div>
      <h2>{title}</h2>
      {note && <p>{note}</p>}
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{headings.points}</th>
            <th scope="col">{headings.total}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, points, total, stressed }, index) => (
            <tr key={index} className={stressed ? styles.stressed : undefined}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{signed(points)}</td>
              <td>{total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
