import { CoverFan } from '../cards/art/CoverFan';
import { INK } from '../cards/art/inks';
import { Pip } from '../cards/art/Pip';

/** Hearts for stars, around the moon that a bold player shoots. */
const STARS = [
  [48, 52, 18],
  [96, 34, 9],
  [128, 60, 12],
  [186, 40, 16],
  [246, 56, 9],
  [282, 34, 12],
  [34, 104, 9],
  [368, 110, 9],
] as const;

export function Cover() {
  return (
    <CoverFan cards={['TH', 'JH', 'KH', 'AH', 'QS']} cloth="#8a2338" clothEdge="#420d1b">
      <path d="M338 28a27 27 0 1 0 27 38a23 23 0 0 1-27-38Z" fill="#f3d48e" />
      <g opacity="0.7">
        {STARS.map(([x, y, size]) => (
          <Pip key={x} suit="H" x={x} y={y} size={size} fill={INK.gold} />
        ))}
      </g>
    </CoverFan>
  );
}
