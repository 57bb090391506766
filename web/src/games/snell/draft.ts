/** A move being put together. What is legal is read from the server's choices, never worked out here. */
import { facingOf, type Figure } from './geometry';
import type { Choice, Seat, Sense, Square } from './types.gen';

export type Draft =
  | { type: 'place'; to: Square; quarters: number }
  | { type: 'step' | 'swap'; from: Square; to: Square }
  | { type: 'rotate'; at: Square; sense: Sense };

export const QUARTERS: Record<Sense, number> = { cw: 1, ccw: -1 };

export function moveText(draft: Draft): string {
  switch (draft.type) {
    case 'place':
      return `@${draft.to}${facingOf({ kind: 'triangle', quarters: draft.quarters })}`;
    case 'step':
      return `${draft.from}-${draft.to}`;
    case 'swap':
      return `${draft.from}=${draft.to}`;
    case 'rotate':
      return `${draft.at}${draft.sense}`;
  }
}

export function squaresOf(draft: Draft): Square[] {
  if (draft.type === 'rotate') return [draft.at];
  return draft.type === 'place' ? [draft.to] : [draft.from, draft.to];
}

/** The pieces as they would stand before the shot. */
export function arranged(figures: readonly Figure[], draft: Draft, seat: Seat): Figure[] {
  if (draft.type === 'place')
    return [...figures, { square: draft.to, seat, kind: 'triangle', quarters: draft.quarters }];
  return figures.map((figure) => {
    if (draft.type === 'rotate') {
      const quarters = figure.quarters + QUARTERS[draft.sense];
      return figure.square === draft.at ? { ...figure, quarters } : figure;
    }
    if (figure.square === draft.from) return { ...figure, square: draft.to };
    return figure.square === draft.to ? { ...figure, square: draft.from } : figure;
  });
}

export function placements(choices: readonly Choice[]): Square[] {
  return choices.flatMap((choice) => (choice.type === 'place' ? choice.squares : []));
}

export function pieceChoice(choices: readonly Choice[], square: Square | null) {
  return choices.filter((choice) => choice.type === 'piece').find((each) => each.square === square);
}

/** The moves that take a piece to another square, by that square. */
export function journeys(choices: readonly Choice[], piece: Figure): Map<Square, Draft> {
  const from = piece.square;
  const found = new Map<Square, Draft>();
  // A King or a Shooter is swapped by its Full Mirror, but a player may well pick it up first.
  const passive = piece.kind === 'king' || piece.kind === 'shooter';
  for (const choice of choices) {
    if (choice.type !== 'piece') continue;
    if (choice.square === from) {
      for (const to of choice.steps) found.set(to, { type: 'step', from, to });
      for (const to of choice.swaps) found.set(to, { type: 'swap', from, to });
    } else if (passive && choice.swaps.includes(from)) {
      found.set(choice.square, { type: 'swap', from: choice.square, to: from });
    }
  }
  return found;
}
