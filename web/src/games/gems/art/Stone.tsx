/** Cut stones. Each kind has an outline of its own, so that none is told by colour alone. */
import { memo } from 'react';
import type { Gem } from '../types.gen';
import { mix, TONES } from './palette';

type Point = readonly [number, number];

function ring(corners: number, radius: (corner: number) => number): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return [radius(corner) * Math.sin(angle), -radius(corner) * Math.cos(angle)];
  });
}

/** Clockwise, within 50 of the centre. */
// prettier-ignore
const OUTLINES: Record<Gem, readonly Point[]> = {
  white: [[-27, -39], [0, -39], [27, -39], [49, -12], [0, 47], [-49, -12]],
  blue: ring(10, () => 46),
  green: [[-23, -47], [23, -47], [36, -34], [36, 34], [23, 47], [-23, 47], [-36, 34], [-36, -34]],
  red: [[-8, -46], [8, -46], [31, -11], [49, 28], [41, 41], [0, 44], [-41, 41], [-49, 28], [-31, -11]],
  black: [[0, -50], [25, -25], [48, 0], [25, 25], [0, 50], [-25, 25], [-48, 0], [-25, -25]],
  gold: ring(10, (corner) => (corner % 2 ? 26 : 51)).map(([x, y]) => [x, y + 4]),
};

const path = (points: readonly Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;

/** The facets between the outline and the flat top, lit from the upper left. */
function facets(gem: Gem): { d: string; fill: string }[] {
  const { light, base, dark } = TONES[gem];
  const outline = OUTLINES[gem];
  const top = outline.map(([x, y]): Point =>
    gem === 'gold' ? [0, 4] : [x * 0.52, y * 0.52 - (gem === 'white' ? 5 : 0)],
  );
  const at = (points: readonly Point[], index: number) => points[index % points.length] ?? [0, 0];
  const sides = outline.map((from, index) => {
    const to = at(outline, index + 1);
    const facing = Math.atan2(from[0] - to[0], to[1] - from[1]);
    const lit = Math.cos(facing + 2.1) * 0.72 + (index % 2 ? 0.12 : -0.12);
    return {
      d: path([from, to, at(top, index + 1), at(top, index)]),
      fill: mix(base, lit > 0 ? light : dark, Math.abs(lit)),
    };
  });
  const gleam = [at(top, top.length - 2), at(top, top.length - 1), at(top, 0), at(top, 1)];
  return [
    ...sides,
    { d: path(top), fill: mix(base, light, 0.18) },
    { d: path(gleam), fill: mix(base, light, 0.5) },
  ];
}

export function outlineOf(gem: Gem): string {
  return path(OUTLINES[gem]);
}

interface StoneArtProps {
  gem: Gem;
  transform?: string;
}

/** A stone 100 units across, around the origin of an SVG. */
export const StoneArt = memo(function StoneArt({ gem, transform }: StoneArtProps) {
  const edge = gem === 'black' ? '#b3acc4' : TONES[gem].dark;
  return (
    <g transform={transform} strokeLinejoin="round">
      <path
        d={outlineOf(gem)}
        fill={TONES[gem].base}
        stroke={edge}
        strokeWidth={gem === 'black' ? 7 : 5}
      />
      {facets(gem).map((facet, index) => (
        <path key={index} {...facet} />
      ))}
    </g>
  );
});

/** A stone by itself, as large as the text around it unless a class says otherwise. */
export function Stone({ gem, className }: { gem: Gem; className?: string }) {
  return (
    <svg aria-hidden viewBox="-54 -54 108 108" width="1.15em" height="1.15em" className={className}>
      <StoneArt gem={gem} />
    </svg>
  );
}

/** A stone set in a round token. It fills its parent. */
export function Token({ gem }: { gem: Gem }) {
  const { light, base, dark } = TONES[gem];
  return (
    <svg aria-hidden viewBox="-50 -50 100 100" width="100%" height="100%" display="block">
      <circle r={49} fill={dark} />
      <circle r={46} fill={base} />
      <circle
        r={42}
        fill="none"
        stroke={gem === 'white' ? dark : light}
        strokeWidth={5}
        pathLength={24}
        strokeDasharray="1 2"
        opacity={0.75}
      />
      <circle r={35} fill={gem === 'white' ? '#44546b' : '#fbf4e2'} stroke={dark} strokeWidth={2} />
      <StoneArt
        gem={gem}
        transform={`translate(0 ${gem === 'red' ? -5 : gem === 'white' ? 2 : 0}) scale(0.53)`}
      />
    </svg>
  );
}
