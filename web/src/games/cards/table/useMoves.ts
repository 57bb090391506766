import { useState } from 'react';
import { playSound } from '../../../ui';
import type { BoardProps } from '../../types';
import type { HeldCard } from './Hand';

type Offer = Pick<
  BoardProps<unknown, unknown, string>,
  'choices' | 'pending' | 'confirmMoves' | 'onMove' | 'seq'
>;

export interface Moves {
  /** The move that waits for its second tap. */
  armed: string | null;
  /** Sends a move, or arms it. An illegal one is sent at once, so that the server says why not. */
  attempt(move: string): void;
  disarm(): void;
  /** The cards of the legal moves with this verb that are on their way to the server. */
  sent(verb: string): string[];
  /** How a card in the hand stands towards the moves with this verb. */
  held(verb: string, card: string): HeldCard;
}

/** The card or suit of a move such as `play QS`. */
export function objectOf(move: string): string {
  return move.slice(move.indexOf(' ') + 1);
}

export function useMoves({ choices, pending, confirmMoves, onMove, seq }: Offer): Moves {
  const [tapped, setTapped] = useState<{ move: string; seq: number } | null>(null);
  const [illegal, setIllegal] = useState<{ move: string; seq: number } | null>(null);
  const armed = tapped?.seq === seq && choices.includes(tapped.move) ? tapped.move : null;
  const refusable = illegal?.seq === seq ? illegal.move : null;

  return {
    armed,
    attempt(move) {
      if (choices.length === 0) return;
      const legal = choices.includes(move);
      const arming = legal && confirmMoves && armed !== move;
      setIllegal(legal ? null : { move, seq });
      setTapped(arming ? { move, seq } : null);
      if (arming) playSound('select');
      else onMove(move);
    },
    disarm: () => setTapped(null),
    sent: (verb) =>
      pending.filter((move) => move.startsWith(`${verb} `) && move !== refusable).map(objectOf),
    held(verb, card) {
      const move = `${verb} ${card}`;
      const asked = choices.some((choice) => choice.startsWith(`${verb} `));
      const state = choices.includes(move) ? 'offered' : asked ? 'barred' : 'idle';
      return { card, state, selected: armed === move };
    },
  };
}
