import { type ReactNode, useId } from 'react';
import { CardArt } from './CardArt';
import { INK } from './inks';

interface CoverFanProps {
  cards: readonly string[];
  cloth: string;
  clothEdge: string;
  /** Drawn on the cloth, behind the cards, in a field of 400 by 300. */
  children: ReactNode;
}

/** A card game's cover: a fan of its famous cards on its cloth. */
export function CoverFan({ cards, cloth, clothEdge, children }: CoverFanProps) {
  const id = useId();
  return (
    <svg viewBox="0 0 400 300" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <radialGradient id={id} cy="0.45" r="0.75">
        <stop stopColor={cloth} />
        <stop offset="1" stopColor={clothEdge} />
      </radialGradient>
      <rect width="400" height="300" fill={`url(#${id})`} />
      <rect
        x="12"
        y="12"
        width="376"
        height="276"
        rx="10"
        fill="none"
        stroke={INK.gold}
        opacity="0.45"
      />
      {children}
      {cards.map((card, index) => (
        <g
          key={card}
          transform={`rotate(${(index - (cards.length - 1) / 2) * 13} 200 370) translate(143 84) scale(1.14)`}
        >
          <rect x="-2.5" y="1.5" width="102" height="141" rx="9" opacity="0.28" />
          <CardArt card={card} />
        </g>
      ))}
    </svg>
  );
}
