import type { Suit } from '../card';
import { INK } from './inks';
import { Pip } from './Pip';

type Spot = readonly [x: number, y: number];

const pair = (y: number): Spot[] => [
  [37, y],
  [63, y],
];
const CORNERS = [...pair(21), ...pair(119)];
const SIX = [...CORNERS, ...pair(70)];
const EIGHT_AT_THE_SIDES = [...CORNERS, ...pair(53.5), ...pair(86.5)];

const LAYOUTS: Record<string, readonly Spot[]> = {
  2: [
    [50, 30],
    [50, 110],
  ],
  3: [
    [50, 30],
    [50, 70],
    [50, 110],
  ],
  4: CORNERS,
  5: [...CORNERS, [50, 70]],
  6: SIX,
  7: [...SIX, [50, 45.5]],
  8: [...SIX, [50, 45.5], [50, 94.5]],
  9: [...EIGHT_AT_THE_SIDES, [50, 70]],
  T: [...EIGHT_AT_THE_SIDES, [50, 37], [50, 103]],
};

/** The middle of a number card. Pips of the lower half stand on their heads. */
export function Pips({ rank, suit }: { rank: string; suit: Suit }) {
  const spots = LAYOUTS[rank] ?? [];
  const size = spots.length > 8 ? 18.5 : spots.length > 3 ? 20 : 25;
  return spots.map(([x, y]) => (
    <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} inverted={y > 70} />
  ));
}

/** By custom the ace of spades is the ornate one. */
export function Ace({ suit }: { suit: Suit }) {
  if (suit !== 'S') return <Pip suit={suit} x={50} y={70} size={44} />;
  return (
    <>
      <Pip suit="S" x={50} y={70} size={58} />
      <Pip suit="S" x={50} y={68.5} size={38} fill={INK.gold} />
      <Pip suit="S" x={50} y={68.2} size={33} />
      <Pip suit="D" x={50} y={68} size={12} fill={INK.gold} />
      <path d="M30 106H45M55 106H70M50 103l3 3-3 3-3-3Z" fill={INK.gold} stroke={INK.gold} />
    </>
  );
}
