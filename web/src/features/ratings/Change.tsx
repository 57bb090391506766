import clsx from 'clsx';
import styles from './Change.module.css';

/** What a game did to a rating. It has its own ground, and so reads on felt, brass and paper. */
export function Change({ by }: { by: number }) {
  const sign = by === 0 ? '±' : by > 0 ? '+' : '−';
  return (
    <span className={clsx(styles.change, by > 0 && styles.up, by < 0 && styles.down)}>
      {sign}
      {Math.abs(by)}
    </span>
  );
}
