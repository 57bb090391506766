import { rankOrder, suitOf } from '../cards/card';
import type { Direction, View } from './types.gen';

export const HAND_SIZE = 13;
export const PASS_SIZE = 3;

/** Colours alternate, so that neighbouring suits are not mistaken for each other. */
const SUIT_ORDER = 'CDSH';
const STEPS: Record<Direction, number> = { left: 1, across: 2, right: 3, none: 0 };

export function sorted(cards: readonly string[]): string[] {
  const place = (card: string) => SUIT_ORDER.indexOf(suitOf(card)) * 13 + rankOrder(card);
  return [...new Set(cards)].sort((a, b) => place(a) - place(b));
}

export function receiverOf(giver: number, direction: Direction): number {
  return (giver + STEPS[direction]) % 4;
}

export function giverOf(receiver: number, direction: Direction): number {
  return (receiver + 4 - STEPS[direction]) % 4;
}

/** Whether a seat has the lowest total, while some other has not. */
export function isLeading({ seats }: View, seat: number): boolean {
  const totals = seats.map(({ total }) => total);
  return totals[seat] === Math.min(...totals) && totals[seat] !== Math.max(...totals);
}
