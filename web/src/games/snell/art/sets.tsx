/**
 * The shop's piece sets and boards. A set leaves alone all that a player reads: the outline of each side, pale against
 * dark, and the colours of beams, mirrors and shields.
 */
import type { CSSProperties } from 'react';
import type { GlassTheme } from './Glass';
import type { PieceSet } from './PieceArt';

const around = (count: number) => Array.from({ length: count }, (_, at) => (at * 360) / count);

export const PIECE_SETS: Record<string, PieceSet> = {
  'pieces-porcelain': {
    inks: [
      { body: '#f7f9fd', shade: '#3f6fc4', edge: '#ffffff', mark: '#1d3f8a' },
      { body: '#7a1522', shade: '#3a0810', edge: '#ff8f9f', mark: '#ffeef0' },
    ],
    crown:
      'M0-26Q11-12 5 2Q12-12 26-12Q25 10 8 13H18V20H-18V13H-8Q-25 10-26-12Q-12-12-5 2Q-11-12 0-26Z',
    ornament: ({ mark }) =>
      around(6).map((turn) => (
        <circle
          key={turn}
          cy={-11}
          r={4.5}
          transform={`rotate(${turn})`}
          fill={mark}
          opacity={0.4}
        />
      )),
    trim: ({ mark }, radius) => (
      <circle
        r={radius - 3}
        fill="none"
        stroke={mark}
        strokeWidth={2.5}
        strokeDasharray="0 6"
        strokeLinecap="round"
      />
    ),
  },
  'pieces-clockwork': {
    inks: [
      { body: '#f2cf78', shade: '#a87a22', edge: '#fff0bf', mark: '#4d3306' },
      { body: '#3b3641', shade: '#1a171e', edge: '#ff7aa8', mark: '#ffb796' },
    ],
    crown: 'M-23 20V-20H-14V-10H-5V-24H5V-10H14V-20H23V20Z',
    ornament: ({ mark }) => (
      <g fill="none" stroke={mark} opacity={0.65}>
        <circle r={10.5} strokeWidth={2} />
        <circle r={13} strokeWidth={4} pathLength={16} strokeDasharray="1" />
      </g>
    ),
    trim: ({ shade }, radius) => (
      <circle
        r={radius - 2}
        fill="none"
        stroke={shade}
        strokeWidth={6}
        pathLength={28}
        strokeDasharray="1"
      />
    ),
  },
  'pieces-crystal': {
    inks: [
      { body: '#ece6ff', shade: '#a99bdc', edge: '#ffffff', mark: '#4a3891' },
      { body: '#4b1f8c', shade: '#230d47', edge: '#ff8fd0', mark: '#f3d9ff' },
    ],
    crown: 'M0-28L9-12L6 4L16-14L26-16L24 0L15 20H-15L-24 0L-26-16L-16-14L-6 4L-9-12Z',
    ornament: ({ mark }) => (
      <path d="M0-17L4-4L17 0L4 4L0 17L-4 4L-17 0L-4-4Z" fill={mark} opacity={0.45} />
    ),
    trim: ({ mark }, radius) =>
      around(4).map((turn) => (
        <path
          key={turn}
          d={`M0 0V${-radius}L${radius * 0.7} ${-radius * 0.7}Z`}
          transform={`rotate(${turn})`}
          fill={mark}
          opacity={0.18}
        />
      )),
  },
};

export const BOARDS: Record<string, GlassTheme & { frame: string; room: string }> = {
  'board-blueprint': {
    ground: '#36609a',
    tiles: ['#102c59', '#0d254d'],
    motif: { d: 'M-47 0H47M0-47V47M-47-24H47M-47 24H47M-24-47V47M24-47V47', ink: '#17396c' },
    frame: '#0d2750',
    room: '#0a1f42',
  },
  'board-jade': {
    ground: '#04110d',
    tiles: ['#133d31', '#0e3027'],
    motif: { d: 'M-39-24V-39H-24V-30H-31M39 24V39H24V30H31', ink: '#2c6a55' },
    frame: '#0b261f',
    room: '#081c18',
  },
  'board-ember': {
    ground: '#5e2410',
    tiles: ['#28201f', '#1e1818'],
    motif: {
      d: 'M-47-18L-33-22L-27-34L-14-47M-27-34L-36-41M47 20L35 27L31 38L20 47',
      ink: '#4f2416',
    },
    frame: '#1c110e',
    room: '#1d0f0b',
  },
};

/** Sets the colours around a board. */
export function roomStyle(item: string | undefined): CSSProperties | undefined {
  const board = BOARDS[item ?? ''];
  return board && ({ '--board-frame': board.frame, '--room': board.room } as CSSProperties);
}
