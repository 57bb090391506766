/** A card for each game, as the pages of lessons and of challenges list them. */
import type { ReactNode } from 'react';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { useWording } from './api';
import styles from './Cards.module.css';

interface GameCardProps {
  game: string;
  actions: ReactNode;
  children: ReactNode;
}

export function GameCard({ game, actions, children }: GameCardProps) {
  const entry = findGame(game);
  const word = useWording();
  if (!entry) return null;
  return (
    <li className={styles.card}>
      <Cover entry={entry} className={styles.cover} />
      <div className={styles.about}>
        <h2>{word(entry.name)}</h2>
        {children}
        <div className={styles.foot}>{actions}</div>
      </div>
    </li>
  );
}

/** Decoration: the figures belong beside it. */
export function Meter({ done, of }: { done: number; of: number }) {
  return (
    <div aria-hidden className={styles.meter}>
      <i style={{ width: `${(100 * done) / of}%` }} />
    </div>
  );
}
