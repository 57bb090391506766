import { useState } from 'react';
import { playSound } from '../../ui';
import type { BoardProps } from '../types';
import type { Choice, Event, Offer, View } from './types.gen';

const TAKE = 'draw discard';

/** What the viewer can press: a pile, or a position in their own grid. */
export type Target = 'stock' | 'discard' | number;

export interface Turn {
  /** The viewer has a decision to make. */
  active: boolean;
  /** The discard is picked up, and can still be put back: it is sent only with its swap. */
  lifted: boolean;
  /** Pressed once, and waiting to be confirmed. */
  selected: Target | null;
  /** The moves that the table should already show. */
  ahead: readonly string[];
  /** The legal move that pressing a target makes, if there is one. */
  offerAt(target: Target): Offer | undefined;
  press(target: Target): void;
  cancel(): void;
}

interface Draft {
  /** The decision that it belongs to. */
  key: string;
  lifted?: boolean;
  selected?: Target;
  /** Sent although it was not on offer, to hear the reason. */
  doomed?: boolean;
}

/** Turns presses into moves. */
export function useTurn(board: BoardProps<View, Event, Choice>): Turn {
  const { view, seat, choices, pending, confirmMoves, onMove } = board;
  const phase = view.phase.type;
  const key = `${seat} ${view.hole} ${view.turns} ${phase}`;
  const [saved, save] = useState<Draft>({ key });
  const draft = saved.key === key ? saved : { key };
  const active = choices.length > 0;
  const lifted = active && draft.lifted === true;
  const selected = active ? (draft.selected ?? null) : null;
  const swaps = lifted ? (choices.find(({ move }) => move === TAKE)?.then ?? []) : [];

  function moveAt(target: Target): string {
    if (target === 'stock') return 'draw stock';
    if (target === 'discard') return phase === 'placing' ? 'toss' : TAKE;
    return `${phase === 'opening' || phase === 'flipping' ? 'flip' : 'swap'} ${target}`;
  }
  const offerAt = (target: Target) =>
    [...swaps, ...choices].find(({ move }) => move === moveAt(target));

  function press(target: Target) {
    if (!active) return;
    const move = moveAt(target);
    const offer = offerAt(target);
    const swapsTaken = lifted && typeof target === 'number';
    if (offer && move === TAKE) {
      playSound('slide');
      save({ key, lifted: !lifted });
    } else if (offer && confirmMoves && selected !== target) {
      playSound('select');
      save({ key, lifted: swapsTaken, selected: target });
    } else {
      save({ key, doomed: !offer });
      if (swapsTaken) onMove(TAKE, move);
      else onMove(move);
    }
  }

  return {
    ...{ active, lifted, selected, offerAt, press },
    ahead: lifted ? [TAKE] : draft.doomed ? [] : pending,
    cancel: () => save({ key, lifted: lifted && selected !== null }),
  };
}
