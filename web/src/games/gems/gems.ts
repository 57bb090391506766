/** The six kinds of token, and counts of them. */
import type { Gem, Tokens } from './types.gen';

export const COLOURS = ['white', 'blue', 'green', 'red', 'black'] as const satisfies Gem[];
export const GEMS = [...COLOURS, 'gold'] as const satisfies Gem[];
export const NO_TOKENS: Tokens = [0, 0, 0, 0, 0, 0];

export function count(tokens: Tokens, gem: Gem): number {
  return tokens[GEMS.indexOf(gem)] ?? 0;
}

export function total(tokens: Tokens): number {
  return tokens.reduce((sum, each) => sum + each, 0);
}

export function tally(countOf: (gem: Gem) => number): Tokens {
  return GEMS.map(countOf) as Tokens;
}

export function withCount(tokens: Tokens, gem: Gem, wanted: number): Tokens {
  return tally((each) => (each === gem ? wanted : count(tokens, each)));
}

export function covers(tokens: Tokens, part: Tokens): boolean {
  return GEMS.every((gem) => count(tokens, gem) >= count(part, gem));
}

export function same(a: Tokens, b: Tokens): boolean {
  return covers(a, b) && covers(b, a);
}

/** The kinds of which there is at least one. */
export function kinds(tokens: Tokens): Gem[] {
  return GEMS.filter((gem) => count(tokens, gem) > 0);
}

/** One entry for each token. */
export function spread(tokens: Tokens): Gem[] {
  return GEMS.flatMap((gem) => Array<Gem>(count(tokens, gem)).fill(gem));
}
