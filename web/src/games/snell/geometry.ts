/** Where things are drawn. A square is 100 units wide, and the origin is the top left corner. */
import type { Heading, Kind, PieceView, Seat, Shot, Square } from './types.gen';

export const CELL = 100;
const FILE_NAMES = 'abcdefghij';

export interface Layout {
  files: number;
  ranks: number;
  /** Black's side is at the bottom. */
  flipped: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** A piece as it is drawn: turned so many quarters clockwise from its first facing. */
export interface Figure {
  square: Square;
  seat: Seat;
  kind: Kind;
  quarters: number;
}

const STRAIGHT = ['n', 'e', 's', 'w'];
const FACINGS: Record<Kind, readonly string[]> = {
  king: [''],
  shooter: STRAIGHT,
  protector: STRAIGHT,
  mirror: ['ne', 'nw'],
  triangle: ['ne', 'se', 'sw', 'nw'],
};

export function figureOf({ facing, ...piece }: PieceView): Figure {
  return { ...piece, quarters: FACINGS[piece.kind].indexOf(facing) };
}

export function facingOf({ kind, quarters }: Pick<Figure, 'kind' | 'quarters'>): string {
  return FACINGS[kind].at(quarters % FACINGS[kind].length) ?? '';
}

/** The squares as they lie on the screen, row by row from the top. */
export function rowsOf({ files, ranks, flipped }: Layout): Square[][] {
  return Array.from({ length: ranks }, (_, row) =>
    Array.from({ length: files }, (_, column) =>
      flipped
        ? `${FILE_NAMES[files - 1 - column]}${row + 1}`
        : `${FILE_NAMES[column]}${ranks - row}`,
    ),
  );
}

export function cellOf(square: Square, { files, ranks, flipped }: Layout) {
  const file = FILE_NAMES.indexOf(square.charAt(0));
  const rank = Number(square.slice(1)) - 1;
  return flipped
    ? { column: files - 1 - file, row: rank }
    : { column: file, row: ranks - 1 - rank };
}

export function centreOf(square: Square, layout: Layout): Point {
  const { column, row } = cellOf(square, layout);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export function translateTo(square: Square, layout: Layout): string {
  const { x, y } = centreOf(square, layout);
  return `translate(${x} ${y})`;
}

const HEADINGS: Record<Heading, Point> = {
  n: { x: 0, y: -1 },
  e: { x: 1, y: 0 },
  s: { x: 0, y: 1 },
  w: { x: -1, y: 0 },
};

/** How far past the centre of its last square a beam is drawn, in squares. */
const OVERSHOOT: Record<Shot['end'], number> = { edge: 0.5, stopped: -0.42, spent: 0, loop: 1 };
const MUZZLE = 0.42;

export type Ray = Pick<Shot, 'path' | 'end' | 'heading'>;

/** The corners of a beam, from the Shooter's muzzle to where it ends. */
export function pointsOf({ path, end, heading }: Ray, layout: Layout): Point[] {
  const centres = path.map((square) => centreOf(square, layout));
  const [first, last] = [centres[0], centres.at(-1)];
  if (!first || !last) return [];
  const reach = OVERSHOOT[end] * CELL * (layout.flipped ? -1 : 1);
  const tip = { x: last.x + HEADINGS[heading].x * reach, y: last.y + HEADINGS[heading].y * reach };
  const next = centres[1] ?? tip;
  const muzzle = {
    x: first.x + Math.sign(next.x - first.x) * MUZZLE * CELL,
    y: first.y + Math.sign(next.y - first.y) * MUZZLE * CELL,
  };
  return [
    muzzle,
    ...centres.slice(1, -1),
    ...(end === 'stopped' ? [] : centres.slice(1).slice(-1)),
    tip,
  ];
}
