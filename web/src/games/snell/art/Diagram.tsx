import { type Ray, rowsOf, translateTo } from '../geometry';
import type { Square } from '../types.gen';
import { Beam } from './Beam';
import { Coordinates, Figures, FRAME, framedBox, Glass } from './Glass';
import { GLASS } from './inks';
import { Strike } from './PieceArt';
import { sketch } from './sketch';

export interface Drawing {
  files: number;
  ranks: number;
  pieces: string;
  /** A whole set-up: `pieces` are White's, and Black's are the same turned half a turn. */
  setup?: boolean;
  homes?: Square[][];
  /** White's beam. */
  shot?: Ray;
  struck?: Square[];
}

const PIXELS_A_SQUARE = 42;

/** A picture for the rules; its caption says what it shows. */
export function Diagram({ files, ranks, pieces, setup, homes, shot, struck = [] }: Drawing) {
  const layout = { files, ranks, flipped: false };
  const squares = rowsOf(layout).flat();
  const figures = sketch(pieces);
  const counterparts = figures.map((figure) => ({
    ...figure,
    seat: 1,
    square: squares.at(-1 - squares.indexOf(figure.square)) ?? figure.square,
    quarters: figure.quarters + 2,
  }));
  return (
    <svg
      aria-hidden
      viewBox={framedBox(layout, setup ? FRAME : 10)}
      width={files * PIXELS_A_SQUARE}
      style={{ maxWidth: '100%', borderRadius: 8, background: GLASS }}
    >
      <Glass layout={layout} homes={homes} />
      {setup && <Coordinates layout={layout} />}
      <Figures figures={setup ? [...figures, ...counterparts] : figures} layout={layout} />
      {shot && <Beam ray={shot} seat={0} layout={layout} />}
      {struck.map((square) => (
        <g key={square} transform={translateTo(square, layout)}>
          <Strike />
        </g>
      ))}
    </svg>
  );
}
