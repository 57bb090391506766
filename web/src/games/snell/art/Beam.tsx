import { type Layout, type Point, pointsOf, type Ray } from '../geometry';
import { inkOf } from './inks';

interface BeamProps {
  ray: Ray;
  seat: number;
  layout: Layout;
}

const listed = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');

/** Stacked strokes make the glow: a blur filter would be slow to animate on a phone. */
const GLOW = [
  { width: 40, opacity: 0.08 },
  { width: 24, opacity: 0.16 },
  { width: 13, opacity: 0.45 },
  { width: 7, opacity: 1 },
];

/** A lit beam. Its lines are 1 long, so that a dash can run along them. */
export function Beam({ ray, seat, layout }: BeamProps) {
  const corners = pointsOf(ray, layout);
  const [points, tip] = [listed(corners), corners.at(-1)];
  const colour = inkOf(seat).beam;
  return (
    <g fill="none" stroke={colour} strokeLinejoin="round">
      {GLOW.map(({ width, opacity }) => (
        <polyline
          key={width}
          points={points}
          pathLength={1}
          strokeWidth={width}
          opacity={opacity}
        />
      ))}
      <polyline points={points} pathLength={1} stroke="#fff" strokeWidth={2.5} />
      {tip && ray.end !== 'loop' && (
        <circle cx={tip.x} cy={tip.y} r={7} fill="#fff" strokeWidth={20} strokeOpacity={0.4} />
      )}
    </g>
  );
}

/** Where a Shooter points: dots for White and dashes for Black. */
export function AimLine({ ray, seat, layout }: BeamProps) {
  return (
    <polyline
      points={listed(pointsOf(ray, layout))}
      fill="none"
      stroke={inkOf(seat).beam}
      strokeWidth={seat === 0 ? 6 : 4}
      strokeDasharray={seat === 0 ? '0 16' : '14 14'}
      strokeLinecap="round"
      opacity={0.75}
    />
  );
}
