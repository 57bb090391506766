import styles from './Board.module.css';

/** A place on a board; the first three are medals. */
export function Place({ place, plain }: { place: number; plain?: boolean }) {
  return (
    <span className={styles.place} data-medal={place <= 3 && !plain ? place : undefined}>
      {place}
    </span>
  );
}
