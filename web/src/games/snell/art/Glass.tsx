import { useId } from 'react';
import { CELL, type Figure, type Layout, rowsOf, translateTo } from '../geometry';
import type { Square } from '../types.gen';
import { inkOf } from './inks';
import { PieceArt } from './PieceArt';

/** The width of the frame that carries the coordinates. */
export const FRAME = 34;

export function framedBox({ files, ranks }: Layout, frame = FRAME): string {
  return `${-frame} ${-frame} ${files * CELL + 2 * frame} ${ranks * CELL + 2 * frame}`;
}

export interface GlassTheme {
  /** Between the squares. */
  ground: string;
  tiles: [string, string];
  /** Etched on each square. */
  motif?: { d: string; ink: string };
}

const PLAIN: GlassTheme = { ground: '#060b15', tiles: ['#16233a', '#111c30'] };

interface GlassProps {
  layout: Layout;
  theme?: GlassTheme;
  /** By seat, the squares that only its pieces may stand on. */
  homes?: readonly (readonly Square[])[];
}

/** The empty board. */
export function Glass({ layout, theme = PLAIN, homes = [] }: GlassProps) {
  const sheen = useId();
  const [width, height] = [layout.files * CELL, layout.ranks * CELL];
  const tile = { x: -47.5, y: -47.5, width: 95, height: 95, rx: 9 };
  return (
    <>
      <linearGradient id={sheen} x2={1} y2={1}>
        <stop offset={0} stopColor="#9cc8ff" stopOpacity={0.13} />
        <stop offset={0.42} stopColor="#9cc8ff" stopOpacity={0.03} />
        <stop offset={0.42} stopColor="#9cc8ff" stopOpacity={0} />
        <stop offset={1} stopColor="#8a6bff" stopOpacity={0.07} />
      </linearGradient>
      <rect width={width} height={height} rx={10} fill={theme.ground} />
      {rowsOf(layout).map((squares, row) =>
        squares.map((square, column) => (
          <g key={square} transform={translateTo(square, layout)}>
            <rect {...tile} fill={theme.tiles[(row + column) % 2]} />
            {theme.motif && (
              <path d={theme.motif.d} fill="none" stroke={theme.motif.ink} strokeWidth={2} />
            )}
          </g>
        )),
      )}
      {homes.map((squares, seat) =>
        squares.map((square) => (
          <g key={square} transform={translateTo(square, layout)} fill={inkOf(seat).beam}>
            <rect {...tile} opacity={0.13} />
            <g fill="none" stroke={inkOf(seat).beam} strokeWidth={3} opacity={0.45}>
              {seat === 0 ? <circle r={20} /> : <path d="M0-24L24 0L0 24L-24 0Z" />}
            </g>
          </g>
        )),
      )}
      <rect width={width} height={height} rx={10} fill={`url(#${sheen})`} />
    </>
  );
}

/** Files below the board and ranks to its left. */
export function Coordinates({ layout, className }: { layout: Layout; className?: string }) {
  const rows = rowsOf(layout);
  return (
    <g
      className={className}
      fill="#9db2d4"
      fontSize={25}
      textAnchor="middle"
      dominantBaseline="central"
    >
      {rows[0]?.map((square, column) => (
        <text key={square} x={(column + 0.5) * CELL} y={layout.ranks * CELL + FRAME / 2 - 2}>
          {square.charAt(0)}
        </text>
      ))}
      {rows.map(([square], row) => (
        <text key={square} x={-FRAME / 2} y={(row + 0.5) * CELL}>
          {square?.slice(1)}
        </text>
      ))}
    </g>
  );
}

export function Figures({ figures, layout }: { figures: readonly Figure[]; layout: Layout }) {
  return figures.map((figure) => (
    <g key={figure.square} transform={translateTo(figure.square, layout)}>
      <PieceArt figure={figure} flipped={layout.flipped} />
    </g>
  ));
}
