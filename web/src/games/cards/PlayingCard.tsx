import clsx from 'clsx';
import { memo } from 'react';
import { FullFace, SmallFace, Stock } from './art/CardArt';
import { Star } from './art/Joker';
import { Pip } from './art/Pip';
import { indexOf, isRed, JOKER, type Suit, suitOf } from './card';
import { DeckBack } from './Deck';
import { useCardName } from './names';
import styles from './PlayingCard.module.css';

interface PlayingCardProps {
  /** Null is face down. */
  card: string | null;
  /** Pixels or any CSS length; by default the parent's width. The height is 1.4 times as much. */
  width?: number | string;
  /** Gives it its name for screen readers. Leave it off inside a control that has a label. */
  named?: boolean;
  className?: string;
}

/** A card. Under 50 pixels wide it changes by itself to a simpler face with a large index. */
export const PlayingCard = memo(function PlayingCard({
  card,
  width,
  named,
  className,
}: PlayingCardProps) {
  const nameOf = useCardName();
  const access = named ? { role: 'img', 'aria-label': nameOf(card) } : { 'aria-hidden': true };
  return (
    <span className={clsx(styles.card, className)} style={{ width }} data-face={card} {...access}>
      <svg viewBox="0 0 100 140" aria-hidden>
        <Stock />
        {card === null ? (
          <DeckBack />
        ) : (
          <>
            <g className={styles.full}>
              <FullFace card={card} />
            </g>
            <g className={styles.small}>
              <SmallFace card={card} />
            </g>
          </>
        )}
      </svg>
    </span>
  );
});

/** A suit's sign, as large as the text around it and in its colour. */
export function SuitSign({ suit, className }: { suit: Suit; className?: string }) {
  return (
    <svg viewBox="0 0 22 22" className={clsx(styles.sign, className)} aria-hidden>
      <Pip suit={suit} x={11} y={11} size={20} />
    </svg>
  );
}

/** A suit's sign in its own ink on a scrap of card, which reads on any ground. */
export function InlineSuit({ suit }: { suit: Suit }) {
  return (
    <span className={clsx(styles.inline, isRed(suit) && styles.red)} aria-hidden>
      <SuitSign suit={suit} />
    </span>
  );
}

/** A card within a line of text. It is a picture only: the sentence beside it must name the card. */
export function InlineCard({ card }: { card: string }) {
  const suit = suitOf(card);
  return (
    <span className={clsx(styles.inline, isRed(suit) && styles.red)} aria-hidden>
      {card === JOKER ? (
        <svg viewBox="0 0 22 22" className={styles.sign}>
          <Star x={11} y={11} size={21} />
        </svg>
      ) : (
        <>
          {indexOf(card)}
          <SuitSign suit={suit} />
        </>
      )}
    </span>
  );
}

export function InlineCards({ cards }: { cards: readonly string[] }) {
  return (
    <span className={styles.several}>
      {cards.map((card, index) => (
        <InlineCard key={index} card={card} />
      ))}
    </span>
  );
}
