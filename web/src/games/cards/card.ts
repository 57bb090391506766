/** A card is written as the server writes it: rank then suit, as in `2C`, `TD`, `QS`. */
export const JOKER = 'JK';
export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];

const RANKS = '23456789TJQKA';

/** The joker counts as a spade. */
export function suitOf(card: string): Suit {
  return SUITS.find((suit) => suit === card[1]) ?? 'S';
}

export function rankOf(card: string): string {
  return card.charAt(0);
}

/** From 0 for a two to 12 for an ace. */
export function rankOrder(card: string): number {
  return RANKS.indexOf(rankOf(card));
}

/** The rank as it is printed in a card's corner. */
export function indexOf(card: string): string {
  return rankOf(card) === 'T' ? '10' : rankOf(card);
}

export function isRed(suit: Suit): boolean {
  return suit === 'D' || suit === 'H';
}
