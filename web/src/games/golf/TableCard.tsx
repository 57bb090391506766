import clsx from 'clsx';
import { type CSSProperties, useState } from 'react';
import { PlayingCard } from '../cards/PlayingCard';
import type { Pose } from '../cards/table/layout';
import { type Placement, usePlacement } from '../cards/table/Sprite';
import { cardPose, type Layout } from './layout';
import type { Journey } from './scene';
import styles from './TableCard.module.css';

/** Where a journey starts. */
export function origin(layout: Layout, from: Journey['from']): Pose {
  if (typeof from === 'string') return layout[from];
  const plot = layout.plots[from.seat];
  return plot ? cardPose(plot, from.position) : layout.stock;
}

interface TableCardProps extends Placement {
  card: string | null;
  /** It appears face down, and turns over after so many milliseconds. */
  turnsAfter?: number;
  /** Above the other cards, as it travels over them. */
  raised?: boolean;
  /** It has begun to turn over, and waits for the server to tell its face. */
  tipped?: boolean;
}

/** The picture of a card. It turns over when its face becomes known; controls and labels lie on top of it. */
export function TableCard({ card, turnsAfter, raised, tipped, ...placement }: TableCardProps) {
  const { className, style } = usePlacement(placement);
  const [delay] = useState(card === null ? 0 : turnsAfter);
  const [turned, setTurned] = useState(false);
  const turning = card !== null && delay !== undefined && !turned;
  return (
    <div
      className={clsx(className, styles.card, raised && styles.raised)}
      style={{ ...style, '--turn-delay': `${delay ?? 0}ms` } as CSSProperties}
      aria-hidden
      data-tipped={tipped || undefined}
    >
      {turning && <PlayingCard card={null} className={styles.back} />}
      <div className={clsx(turning && styles.face)} onAnimationEnd={() => setTurned(true)}>
        <PlayingCard card={card} />
      </div>
    </div>
  );
}
