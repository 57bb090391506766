/** How a hand is arranged and labelled. Which cards may be played is the server's to say. */
import { JOKER, rankOf, rankOrder, type Suit, suitOf } from '../cards/card';
import type { View } from './types.gen';

/** With the upcard. */
export const LARGEST_HAND = 6;
export const TEAMS = [0, 1] as const;

const SAME_COLOUR: Record<Suit, Suit> = { C: 'S', S: 'C', D: 'H', H: 'D' };
/** From left to right, in alternating colours with trumps last. */
const SUIT_ORDER: Record<Suit, string> = { C: 'DSHC', D: 'CHSD', H: 'CDSH', S: 'DCHS' };

export function teamOf(seat: number): 0 | 1 {
  return seat % 2 === 0 ? 0 : 1;
}

export function partnerOf(seat: number): number {
  return (seat + 2) % 4;
}

export function bowerOf(card: string, trump: Suit | null): 'right' | 'left' | null {
  if (!trump || card === JOKER || rankOf(card) !== 'J') return null;
  return suitOf(card) === trump ? 'right' : suitOf(card) === SAME_COLOUR[trump] ? 'left' : null;
}

/** The suit that a card belongs to in play. */
export function suitInPlay(card: string, trump: Suit | null): Suit {
  return trump && (card === JOKER || bowerOf(card, trump)) ? trump : suitOf(card);
}

/** Trumps, or in round one the suit on offer, so that a bidder sees the hand as it would be. */
export function sortingSuit({ call, passes, upcard }: View): Suit | null {
  return call?.trump ?? (passes < 4 ? suitOf(upcard) : null);
}

/** Low to high within each suit, so that the best trump is at the right end. */
export function sorted(cards: readonly string[], trump: Suit | null): string[] {
  function place(card: string): number {
    if (card === JOKER) return 100;
    const bower = bowerOf(card, trump);
    const rank = bower ? { left: 13, right: 14 }[bower] : rankOrder(card);
    return SUIT_ORDER[trump ?? 'H'].indexOf(suitInPlay(card, trump)) * 20 + rank;
  }
  return [...new Set(cards)].sort((a, b) => place(a) - place(b));
}

/** Whether a seat has passed in the round of bidding that is, or was last, under way. */
export function hasPassed({ passes, dealer }: View, seat: number): boolean {
  const place = (seat + 3 - dealer) % 4;
  return place < (passes < 4 ? passes : passes - 4);
}
