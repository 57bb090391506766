import { useState } from 'react';
import { playSound } from '../../ui';
import type { BoardProps } from '../types';
import { usePreview } from '../usePreview';
import { type Draft, journeys, moveText, pieceChoice, placements, QUARTERS } from './draft';
import { cellOf, figureOf } from './geometry';
import type { Choice, Event, Preview, Sense, Square, View } from './types.gen';

export type SnellProps = BoardProps<View, Event, Choice, Preview>;

/** What is in the player's hand: the square of a piece, or a Triangle from the reserve. */
export type Held = Square | typeof RESERVE;
export const RESERVE = 'reserve';

interface Intent {
  /** The position that it belongs to; in any other it is void. */
  position: string;
  held: Held | null;
  draft: Draft | null;
}

/** Turns taps, drops and keys into a drafted move, which is sent only by `fire`. */
export function useComposer(props: SnellProps) {
  const { view, choices, pending, onMove } = props;
  const [intent, setIntent] = useState<Intent | null>(null);
  const [firedAtPly, setFiredAtPly] = useState<number | null>(null);
  const active = choices.length > 0;
  const current = view.turn !== null && intent?.position === view.position ? intent : null;
  const { held = null, draft = null } = current ?? {};
  const preview = usePreview(props.preview, view.position, draft && moveText(draft));

  const figures = view.pieces.map(figureOf);
  const figureOn = (square: Square | null) => figures.find((each) => each.square === square);
  const piece = figureOn(held);
  const free = placements(choices);
  const targets = piece ? journeys(choices, piece) : new Map<Square, Draft>();
  const rotations = pieceChoice(choices, held)?.rotations ?? [];

  function hold(held: Held | null, draft: Draft | null = null) {
    setIntent({ position: view.position, held, draft });
    if (held) playSound('select');
  }

  /** Sends a move that is not among the choices, so that the server says what is wrong with it. */
  function askWhyNot(attempt: Draft) {
    onMove(moveText(attempt));
  }

  function place(to: Square, quarters = draft?.type === 'place' ? draft.quarters : 0) {
    const attempt: Draft = { type: 'place', to, quarters };
    if (free.includes(to)) hold(RESERVE, attempt);
    else askWhyNot(attempt);
  }

  function rotate(sense: Sense) {
    if (draft?.type === 'place') place(draft.to, (draft.quarters + QUARTERS[sense] + 4) % 4);
    else if (piece && rotations.includes(sense))
      hold(held, { type: 'rotate', at: piece.square, sense });
    else if (piece) askWhyNot({ type: 'rotate', at: piece.square, sense });
  }

  /** Goes on to the next way that the held piece can face; after the last, puts it down. */
  function cycle() {
    if (draft?.type === 'place') return rotate('cw');
    if (draft && draft.type !== 'rotate') return hold(held);
    const sense = rotations[draft ? rotations.indexOf(draft.sense) + 1 : 0];
    if (sense) rotate(sense);
    else hold(null);
  }

  function drop(source: Held, to: Square) {
    const dragged = figureOn(source);
    if (!dragged) return place(to);
    const journey = journeys(choices, dragged).get(to);
    if (journey || to === source) return hold(source, journey);
    const other = figureOn(to);
    if (other && dragged.kind === 'mirror') askWhyNot({ type: 'swap', from: source, to });
    else askWhyNot({ type: 'step', from: source, to });
  }

  function tap(square: Square) {
    if (square === held || (draft?.type === 'place' && draft.to === square)) cycle();
    else if (targets.has(square)) hold(held, targets.get(square));
    else if (pieceChoice(choices, square)) hold(square);
    else if (piece && !figureOn(square) && touches(piece.square, square))
      drop(piece.square, square);
    else if (piece || figureOn(square) || view.variant === 'classic') hold(null);
    else place(square);
  }

  function touches(a: Square, b: Square): boolean {
    const layout = { ...view, flipped: false };
    const [from, to] = [cellOf(a, layout), cellOf(b, layout)];
    return Math.abs(from.row - to.row) <= 1 && Math.abs(from.column - to.column) <= 1;
  }

  const canFire = active && draft !== null && preview !== undefined;

  function fire() {
    if (!canFire) return;
    setFiredAtPly(view.plies);
    onMove(moveText(draft));
  }

  /** Controls do nothing out of turn. */
  function inTurn<Args extends unknown[]>(act: (...args: Args) => void) {
    return (...args: Args) => {
      if (active) act(...args);
    };
  }

  return {
    active,
    figures,
    held,
    piece,
    draft,
    preview,
    free,
    targets,
    rotations,
    canFire,
    /** The draft has been sent, and the server has yet to answer. */
    firing: draft !== null && pending.includes(moveText(draft)),
    /** The last move was drafted here, so its piece has already been seen to move. */
    madeLast: firedAtPly === view.plies - 1,
    canLift: (square: Square) => pieceChoice(choices, square) !== undefined,
    hold: inTurn(hold),
    place: inTurn(place),
    rotate: inTurn(rotate),
    cycle: inTurn(cycle),
    drop: inTurn(drop),
    tap: inTurn(tap),
    fire,
  };
}

export type Composer = ReturnType<typeof useComposer>;
