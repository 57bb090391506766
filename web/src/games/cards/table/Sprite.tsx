import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { PlayingCard } from '../PlayingCard';
import { CARD_HEIGHT, deckPose, type Layout, type Pose } from './layout';
import styles from './Sprite.module.css';

/** The far end of a card's journey, and how many milliseconds pass before it sets out. */
export interface Flight {
  pose: Pose;
  delay?: number;
  /** Out of sight until it sets out. */
  unseen?: boolean;
}

export interface Placement {
  pose: Pose;
  /** Where it comes from. This counts only when the card first appears. */
  from?: Flight;
  /** Where it goes and vanishes. */
  to?: Flight;
}

const DEAL_MS = 650;

/** The flight of a seat's nth card from the deck. */
export function dealFlight(layout: Layout, seat: number, index: number, count: number): Flight {
  return { pose: deckPose(layout), delay: ((index + seat / 4) / count) * DEAL_MS };
}

/** The class and style that put an element at a pose, and move it when the pose changes. */
export function usePlacement({ pose, from, to }: Placement) {
  const [origin] = useState(from);
  const transform = ({ x, y, angle, width }: Pose) =>
    `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${width / pose.width})`;
  const style = {
    width: pose.width,
    margin: `${(-pose.width * CARD_HEIGHT) / 2}px ${-pose.width / 2}px`,
    transform: transform(pose),
    '--from': origin && transform(origin.pose),
    '--from-delay': `${origin?.delay ?? 0}ms`,
    '--from-opacity': origin?.unseen ? 0 : 1,
    '--to': to && transform(to.pose),
    '--to-delay': `${to?.delay ?? 0}ms`,
  } as CSSProperties;
  return { style, className: clsx(styles.sprite, origin && styles.arriving, to && styles.leaving) };
}

interface SpriteProps extends Placement {
  card: string | null;
  /** Without one it is hidden from screen readers. */
  label?: string;
  className?: string;
  children?: ReactNode;
}

/** A card that lies on the table. */
export function Sprite({ card, label, className, children, ...placement }: SpriteProps) {
  const placed = usePlacement(placement);
  return (
    <div
      className={clsx(placed.className, styles.untouchable, className)}
      style={placed.style}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <PlayingCard card={card} />
      {children}
    </div>
  );
}
