import type { CSSProperties } from 'react';
import { Die } from '../art/Die';
import { useTable } from '../board/table';
import styles from './Luck.module.css';
import { Ledger, Note, Part } from './parts';

/** My dice so far, against what average dice would have done. */
export function Luck() {
  const { view, words } = useTable();
  const { t } = words;
  const dice = view.me?.dice;
  const rolled = dice?.faces.reduce((sum, count) => sum + count, 0) ?? 0;
  if (!dice || rolled === 0) return <Note>{t('luck.none')}</Note>;
  const tallest = Math.max(...dice.faces);
  const surplus = dice.won - dice.expected_won;
  const verdict = Math.abs(surplus) < 0.5 ? 'even' : surplus > 0 ? 'lucky' : 'unlucky';
  const against = (actual: number, expected: number) =>
    t('luck.against', { actual, expected: expected.toFixed(1) });
  return (
    <>
      <Part title={t('luck.faces', { count: rolled })}>
        <ol
          className={styles.chart}
          style={{ '--expected': rolled / 6 / tallest } as CSSProperties}
        >
          {dice.faces.map((count, index) => (
            <li key={index} aria-label={t('luck.face', { face: index + 1, count })}>
              <span style={{ '--share': count / tallest } as CSSProperties}>
                <b>{count}</b>
              </span>
              <Die side="defence" face={index + 1} size={26} />
            </li>
          ))}
        </ol>
        <Note>{t('luck.line', { expected: (rolled / 6).toFixed(1) })}</Note>
      </Part>
      <Part title={t('luck.pairs')}>
        <Ledger
          lines={[
            [t('luck.won'), against(dice.won, dice.expected_won)],
            [t('luck.lost'), against(dice.lost, dice.expected_lost)],
          ]}
        />
        <Note>{t(`luck.${verdict}`, { by: Math.abs(surplus).toFixed(1) })}</Note>
      </Part>
    </>
  );
}
