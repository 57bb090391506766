/** Names for the places on the table between which pieces fly. An element claims one with `data-spot`. */
import type { Gem } from './types.gen';

export const spots = {
  bank: (gem: Gem) => `bank-${gem}`,
  deck: (tier: number) => `deck-${tier}`,
  slot: (tier: number, slot: number) => `slot-${tier}-${slot}`,
  noble: (id: string) => `noble-${id}`,
  tokens: (seat: number, gem: Gem) => `tokens-${seat}-${gem}`,
  bonus: (seat: number, gem: Gem) => `bonus-${seat}-${gem}`,
  reserve: (seat: number, place: number) => `reserve-${seat}-${place}`,
  score: (seat: number) => `score-${seat}`,
};
