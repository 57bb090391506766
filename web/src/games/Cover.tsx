import clsx from 'clsx';
import styles from './Cover.module.css';
import type { GameEntry } from './types';

/** A game's art, filling a 4:3 box. It is decoration: the game's name belongs beside it. */
export function Cover({ entry, className }: { entry: GameEntry; className?: string }) {
  return (
    <div aria-hidden className={clsx(styles.cover, className)}>
      <entry.Cover />
    </div>
  );
}
