/** The built-in avatars, each drawn in a square of 48 on a ground of its own. */
import type { ReactNode } from 'react';
import type { components } from '../api/schema.gen';

export type AvatarIcon = components['schemas']['AvatarIcon'];

const CREAM = '#fff6e2';
const INK = '#2a2218';
const GOLD = '#f0c35e';
const PINK = '#e99a9f';

/** A round spot, and its mirror image. */
function pair(x: number, y: number, r: number, fill = INK) {
  return [x, 48 - x].map((cx) => <circle key={cx} cx={cx} cy={y} r={r} fill={fill} />);
}

const shape = (fill: string, d: string) => <path fill={fill} d={d} />;
const line = (stroke: string, d: string) => (
  <path
    fill="none"
    stroke={stroke}
    strokeWidth={1.4}
    strokeLinecap="round"
    strokeLinejoin="round"
    d={d}
  />
);

export const AVATAR_ICONS: Record<AvatarIcon, { ground: string; art: ReactNode }> = {
  fox: {
    ground: '#1f7068',
    art: (
      <>
        {shape('#ec8a3c', 'M11 10l9 6h8l9-6 2 17-15 13L9 27z')}
        {shape(INK, 'M13 14l4 3-4 3zm22 0l-4 3 4 3z')}
        {shape(CREAM, 'M9 27q11-1 15 11 4-12 15-11L24 40z')}
        {pair(18, 25, 1.7)}
        <circle cx={24} cy={37.5} r={2.3} fill={INK} />
      </>
    ),
  },
  owl: {
    ground: '#5d509e',
    art: (
      <>
        {shape('#b98450', 'M11 10l8 4h10l8-4v17a13 14 0 0 1-26 0z')}
        {pair(18, 23, 6, CREAM)}
        {pair(18.5, 23, 2.7)}
        {shape(GOLD, 'M21.5 27h5L24 32z')}
        {line(CREAM, 'M18 34l2 2 2-2m4 0l2 2 2-2')}
      </>
    ),
  },
  cat: {
    ground: '#a3541f',
    art: (
      <>
        {shape(INK, 'M12 10l8 7h8l8-7 2 17c0 16-28 16-28 0z')}
        {pair(18, 26, 3, GOLD)}
        {line(INK, 'M18 24v4m12-4v4')}
        {shape(PINK, 'M22 31h4l-2 2.5z')}
        {line(CREAM, 'M17 32l-9-1m9 3l-7 3m21-5l9-1m-9 3l7 3')}
      </>
    ),
  },
  panda: {
    ground: '#3f7236',
    art: (
      <>
        {pair(14, 16, 5)}
        <ellipse cx={24} cy={26} rx={14} ry={12.5} fill={CREAM} />
        {pair(18, 25.5, 3.8)}
        {pair(18.8, 25, 1.1, CREAM)}
        {shape(INK, 'M21.5 30.5h5L24 33.5z')}
      </>
    ),
  },
  rabbit: {
    ground: '#8d3f7c',
    art: (
      <>
        {shape(CREAM, 'M17 24C9 3 24 1 23 22h2C24 1 39 3 31 24z')}
        {line(PINK, 'M18 11l2 9m10-9l-2 9')}
        <ellipse cx={24} cy={30} rx={11} ry={10} fill={CREAM} />
        {pair(19.5, 29, 1.6)}
        {shape(PINK, 'M22 32.5h4L24 35z')}
      </>
    ),
  },
  frog: {
    ground: '#2f6396',
    art: (
      <>
        {pair(16.5, 18, 6, '#8cc265')}
        <ellipse cx={24} cy={28} rx={15} ry={10} fill="#8cc265" />
        {pair(16.5, 18, 3.8, CREAM)}
        {pair(17, 18, 2)}
        {line(INK, 'M15 28q9 8 18 0')}
      </>
    ),
  },
  crown: {
    ground: '#9c3a45',
    art: (
      <>
        {shape(GOLD, 'M10 18l8 7 6-12 6 12 8-7-3 14H13zm3 15.5h22V37H13z')}
        {pair(10.5, 17.5, 2.2, CREAM)}
        <circle cx={24} cy={12.5} r={2.4} fill={CREAM} />
      </>
    ),
  },
  gem: {
    ground: '#27395e',
    art: (
      <>
        {shape('#7fd3dc', 'M16 13h16l7 9-15 17L9 22z')}
        {shape('#3fa3b8', 'M9 22h9l6 17zm21 0h9L24 39z')}
        {shape(CREAM, 'M24 13l6 9H18z')}
      </>
    ),
  },
  rook: {
    ground: '#5a3a22',
    art: shape(CREAM, 'M14 10h5v4h2.5v-4h5v4H29v-4h5v8l-4 3 1 11 4 3v3H13v-3l4-3 1-11-4-3z'),
  },
  die: {
    ground: '#1c4a3b',
    art: (
      <g transform="rotate(14 24 24)">
        <rect x={12} y={12} width={24} height={24} rx={5} fill={CREAM} />
        {pair(18, 18, 2.2)}
        {pair(18, 30, 2.2)}
        <circle cx={24} cy={24} r={2.4} fill="#b5333f" />
      </g>
    ),
  },
  sailboat: {
    ground: '#2b7aa0',
    art: (
      <>
        {shape(CREAM, 'M25 8q11 10 11 22H25zm-2 5v17H12z')}
        {shape(GOLD, 'M10 32h28l-5 6H15z')}
      </>
    ),
  },
  moon: {
    ground: '#2c2650',
    art: (
      <>
        {shape(GOLD, 'M23 10a14 14 0 1 0 14 19A12 12 0 0 1 23 10z')}
        {shape(CREAM, 'M32 13l1.3 3.7L37 18l-3.7 1.3L32 23l-1.3-3.7L27 18l3.7-1.3z')}
      </>
    ),
  },
};
