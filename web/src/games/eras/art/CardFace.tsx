import { boxOf, middleOf } from '../atlas/geometry';
import type { Card } from '../types.gen';
import type { Words } from '../words/Words';

/** Silhouettes in a square of 48: a crested helmet, a horse's head, a field gun, a compass star. */
const FIGURES: Record<Card['symbol'], string> = {
  infantry:
    'M8 15C12 2 34 0 42 12L35 15C30 9 19 9 14 17ZM12 27C12 18 17 13 25 13S38 19 38 27L40 40L31 38L28 32L25 45L13 47L16 32L25 29V26L15 27L13 35L10 34Z',
  cavalry:
    'M13 45C13 36 21 33 23 25C20 27 17 27 14 30L10 31L6 26L17 11L17 3L23 8C36 8 42 21 39 45ZM19 15a1.6 1.6 0 1 0 .01 0Z',
  artillery:
    'M9 22L42 8L45 15L27 25A11 11 0 0 0 12 31A5 5 0 0 1 9 22ZM23 25a9.5 9.5 0 1 0 .01 0ZM23 28a6.5 6.5 0 1 1-.01 0ZM23 32a2.5 2.5 0 1 0 .01 0ZM12 34L13 39L3 45L1 41Z',
  wild: 'M24 1L27.5 16L37 11L32 20.5L47 24L32 27.5L37 37L27.5 32L24 47L20.5 32L11 37L16 27.5L1 24L16 20.5L11 11L20.5 16ZM24 20a4 4 0 1 0 .01 0Z',
};

/** The pictured territory's outline, fitted to the top of the card. */
function Outline({ ring }: { ring: [number, number][] }) {
  const box = boxOf(ring);
  const [x, y] = middleOf(box);
  const scale = Math.min(56 / (box.right - box.left), 36 / (box.bottom - box.top));
  return (
    <polygon
      points={ring.join(' ')}
      transform={`translate(40 29) scale(${scale}) translate(${-x} ${-y})`}
      fill="#d9c28c"
      stroke="#7c5f2a"
      strokeWidth={0.7 / scale}
    />
  );
}

export function CardFace({
  words,
  card,
  width = 76,
}: {
  words: Words;
  card: Card;
  width?: number;
}) {
  const ring = words.map.territories[card.territory ?? -1]?.polygon;
  const name = words.t(`symbols.${card.symbol}`);
  return (
    <svg role="img" aria-label={name} viewBox="0 0 80 116" width={width}>
      <title>{`${name} ${words.territory(card.territory)}`}</title>
      <rect x="0.5" y="0.5" width="79" height="115" rx="7" fill="#fbf2dc" stroke="#a8946a" />
      <rect x="4.5" y="4.5" width="71" height="107" rx="4" fill="none" stroke="#c9a24e" />
      {ring && <Outline ring={ring} />}
      <path
        d={FIGURES[card.symbol]}
        transform={ring ? 'translate(19.5 51) scale(.85)' : 'translate(11 22) scale(1.2)'}
        fill={card.symbol === 'wild' ? '#9c2b3a' : '#173d4f'}
        fillRule="evenodd"
      />
      <text x="40" y="105" textAnchor="middle" fontSize="11.5" fontWeight="650" fill="#2a2218">
        {name}
      </text>
    </svg>
  );
}
