import { INK } from './inks';

/** Diagonals across the field from (10, 10) to (90, 130), both ways. */
const LATTICE = Array.from({ length: 19 }, (_, index) => {
  const reach = (index + 1) * 10;
  const [x1, y1] = [Math.min(reach, 80), Math.max(0, reach - 80)];
  const [x2, y2] = [Math.max(0, reach - 120), Math.min(reach, 120)];
  return `M${10 + x1} ${10 + y1}L${10 + x2} ${10 + y2}M${90 - x1} ${10 + y1}L${90 - x2} ${10 + y2}`;
}).join('');

const GROUND = { fill: 'var(--card-back, #23407a)' };

/** A table gives the back its colour with `--card-back`. */
export function Back() {
  return (
    <>
      <rect x="5" y="5" width="90" height="130" rx="4.5" style={GROUND} />
      <g fill="none" stroke={INK.gold}>
        <path d={LATTICE} strokeWidth="0.6" opacity="0.55" />
        <rect x="10" y="10" width="80" height="120" strokeWidth="1.2" />
        <path
          d="M50 36Q60 56 78 70Q60 84 50 104Q40 84 22 70Q40 56 50 36Z"
          strokeWidth="1.4"
          style={GROUND}
        />
      </g>
      <path
        d="M50 67C42 60 47 55 50 51C53 55 58 60 50 67ZM50 73C42 80 47 85 50 89C53 85 58 80 50 73ZM47 70C41 63 38 68 34 70C38 72 41 77 47 70ZM53 70C59 63 62 68 66 70C62 72 59 77 53 70Z"
        fill={INK.gold}
      />
    </>
  );
}
