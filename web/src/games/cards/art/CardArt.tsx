import { indexOf, JOKER, rankOf, suitOf } from '../card';
import { Back } from './Back';
import { Court, isCourt } from './Court';
import { INK, inkOf } from './inks';
import { Jester, Star } from './Joker';
import { Pip } from './Pip';
import { Ace, Pips } from './Pips';

const LETTERING = { fontFamily: 'var(--font-title)', fontWeight: 650 };
const UPSIDE_DOWN = 'rotate(180 50 70)';

function Rank({ card, x, y, size }: { card: string; x: number; y: number; size: number }) {
  const text = indexOf(card);
  // The wide ones are narrowed, to keep to the strip that shows in a fanned hand.
  const narrowing = text === '10' ? 0.7 : 'QKA'.includes(text) ? 0.86 : 1;
  return (
    <text
      transform={`translate(${x} ${y}) scale(${narrowing} 1)`}
      fontSize={size}
      textAnchor="middle"
      style={LETTERING}
    >
      {text}
    </text>
  );
}

function Corner({ card }: { card: string }) {
  if (card === JOKER) return <Star x={15} y={17} size={21} />;
  return (
    <>
      <Rank card={card} x={14.5} y={27} size={28} />
      <Pip suit={suitOf(card)} x={14.5} y={42} size={17} />
    </>
  );
}

function Middle({ card }: { card: string }) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (card === JOKER) return <Jester x={50} y={70} scale={1.55} />;
  if (isCourt(rank)) return <Court rank={rank} suit={suit} />;
  return rank === 'A' ? <Ace suit={suit} /> : <Pips rank={rank} suit={suit} />;
}

export function Stock() {
  return (
    <rect
      x="0.4"
      y="0.4"
      width="99.2"
      height="139.2"
      rx="7.5"
      fill={INK.paper}
      stroke="#b9ae98"
      strokeWidth="0.8"
    />
  );
}

function inkFor(card: string): string {
  return card === JOKER ? INK.blue : inkOf(suitOf(card));
}

export function FullFace({ card }: { card: string }) {
  return (
    <g fill={inkFor(card)}>
      <Middle card={card} />
      <Corner card={card} />
      <g transform={UPSIDE_DOWN}>
        <Corner card={card} />
      </g>
    </g>
  );
}

/** For cards too small for their pips to be counted: one large rank and one large suit. */
export function SmallFace({ card }: { card: string }) {
  return (
    <g fill={inkFor(card)}>
      {card === JOKER ? (
        <>
          <Star x={24} y={24} size={36} />
          <Jester x={52} y={84} scale={1.6} />
        </>
      ) : (
        <>
          <Rank card={card} x={36} y={60} size={68} />
          <Pip suit={suitOf(card)} x={62} y={102} size={56} />
        </>
      )}
    </g>
  );
}

/** A whole card as a group of 100 by 140, for use inside another SVG. Null is face down. */
export function CardArt({ card, transform }: { card: string | null; transform?: string }) {
  return (
    <g transform={transform}>
      <Stock />
      {card === null ? <Back /> : <FullFace card={card} />}
    </g>
  );
}
