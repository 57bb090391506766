import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import type { Experience } from './api';
import styles from './Level.module.css';

interface BarProps {
  done: number;
  of: number;
  /** Where it fills up from. */
  was?: number;
  label: string;
}

export function Bar({ done, of, was = done, label }: BarProps) {
  const style = { '--done': done / of, '--was': was / of } as CSSProperties;
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={of}
      className={styles.bar}
      style={style}
    />
  );
}

/** A level on its shield, and the way to the next. It takes the colour of the text around it. */
export function Level({ now, before = now }: { now: Experience; before?: Experience }) {
  const { t } = useTranslation('honours');
  const { level, xp, from, to } = now;
  return (
    <div className={styles.level}>
      <svg aria-hidden viewBox="0 0 40 44" className={styles.shield}>
        <path d="M20 1c6 4 12 5 18 5 0 18-4 29-18 37C6 35 2 24 2 6c6 0 12-1 18-5z" />
        <path d="M20 5c5 3 10 4 14.5 4.4C34 23 31 32 20 39 9 32 6 23 5.5 9.4 10 9 15 8 20 5z" />
        <text x={20} y={26.5} fontSize={level < 100 ? 17 : 13}>
          {level}
        </text>
      </svg>
      <div>
        <p>
          <strong>{t(level > before.level ? 'levelUp' : 'level', { level })}</strong>
          <span>{t('xpOf', { xp, to })}</span>
        </p>
        <Bar
          done={xp - from}
          of={to - from}
          was={Math.max(0, before.xp - from)}
          label={t('toNextLevel')}
        />
      </div>
    </div>
  );
}
