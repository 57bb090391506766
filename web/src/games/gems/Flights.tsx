/** Pieces on their way from where they were to where the view already has them. */
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Token } from './art/Stone';
import styles from './Board.module.css';
import { spread } from './gems';
import { Card, CardBack, Noble } from './Pieces';
import { spots } from './spots';
import type { Event, Gem } from './types.gen';

const FLIGHT_MS = 560;
const STAGGER_MS = 70;

interface Flight {
  piece: ReactNode;
  from: string;
  to: string;
  delay: number;
}

function tokenFlights(gems: Gem[], seat: number, way: 'out' | 'back'): Flight[] {
  return gems.map((gem, index) => {
    const [bank, hand] = [spots.bank(gem), spots.tokens(seat, gem)];
    const ends = way === 'out' ? { from: bank, to: hand } : { from: hand, to: bank };
    return { piece: <Token gem={gem} />, ...ends, delay: index * STAGGER_MS };
  });
}

function flightsOf(event: Event): Flight[] {
  switch (event.type) {
    case 'took':
      return tokenFlights(spread(event.tokens), event.seat, 'out');
    case 'returned':
      return tokenFlights(spread(event.tokens), event.seat, 'back');
    case 'reserved': {
      const { seat, tier, card, slot, place, gold } = event;
      const piece = card ? <Card face={card} /> : <CardBack tier={tier} />;
      const from = slot === null ? spots.deck(tier) : spots.slot(tier, slot);
      return [
        { piece, from, to: spots.reserve(seat, place), delay: 0 },
        ...tokenFlights(gold ? ['gold'] : [], seat, 'out'),
      ];
    }
    case 'bought': {
      const { seat, card, paid, slot, place } = event;
      const from = slot === null ? spots.reserve(seat, place ?? 0) : spots.slot(card.tier, slot);
      return [
        { piece: <Card face={card} />, from, to: spots.bonus(seat, card.bonus), delay: 120 },
        ...tokenFlights(spread(paid), seat, 'back'),
      ];
    }
    case 'revealed': {
      const { tier } = event.card;
      return [
        {
          piece: <CardBack tier={tier} />,
          from: spots.deck(tier),
          to: spots.slot(tier, event.slot),
          delay: 240,
        },
      ];
    }
    case 'visited':
      return [
        {
          piece: <Noble noble={event.noble} />,
          from: spots.noble(event.noble.id),
          to: spots.score(event.seat),
          delay: 650,
        },
      ];
    default:
      return [];
  }
}

/** Give it a new key with every frame, inside the element that holds the spots. */
export function Flights({ events }: { events: readonly Event[] }) {
  return events.flatMap(flightsOf).map((flight, index) => <Flyer key={index} {...flight} />);
}

function Flyer({ piece, from, to, delay }: Flight) {
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const flyer = ref.current;
    const board = flyer?.parentElement;
    const [start, end] = [from, to].map((spot) =>
      board?.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect(),
    );
    if (!flyer || !board || !start?.width || !end?.width) return;

    // It is drawn at the larger of its two sizes, and scaled down for the other.
    const { width, height } = start.width >= end.width ? start : end;
    Object.assign(flyer.style, { width: `${width}px`, height: `${height}px` });
    const origin = board.getBoundingClientRect();
    const over = (spot: DOMRect) => ({
      translate: `${spot.x - origin.x + (spot.width - width) / 2}px ${spot.y - origin.y + (spot.height - height) / 2}px`,
      scale: Math.min(spot.width / width, spot.height / height),
    });
    const animation = flyer.animate(
      [
        { ...over(start), opacity: 1 },
        { opacity: 1, offset: 0.97 },
        { ...over(end), opacity: 0 },
      ],
      { duration: FLIGHT_MS, delay, easing: 'cubic-bezier(0.45, 0, 0.25, 1)', fill: 'backwards' },
    );
    return () => animation.cancel();
  }, [from, to, delay]);

  return (
    <div ref={ref} aria-hidden className={styles.flyer}>
      {piece}
    </div>
  );
}
