import clsx from 'clsx';
import styles from './Board.module.css';

/** A brass stud for one team, a blue lozenge for the other. */
export function TeamMark({ team }: { team: number }) {
  return <span className={clsx(styles.mark, team === 1 && styles.second)} aria-hidden />;
}
