/** What a move that the server has yet to answer will do, as far as its text tells. */
import type { Choice } from '../types.gen';
import { choicesOf } from './orders';

export interface Underway {
  /** Units that arrive at a territory, or leave it. */
  changes: [territory: number, by: number][];
  /** The territories that the move names. */
  places: number[];
  /** An attack whose dice are still to fall. */
  fight: { from: number; to: number } | null;
  endsPhase: boolean;
}

/** `choices` are those that the move was made from, and `ids` the territories as moves spell them. */
export function underwayOf(
  pending: readonly string[],
  choices: readonly Choice[],
  ids: readonly string[],
): Underway {
  const [verb, ...words] = pending[0]?.split(' ') ?? [];
  const named = words.map((word) => ids.indexOf(word)).filter((territory) => territory >= 0);
  const [occupation] = choicesOf(choices, 'occupy');
  const places = verb === 'occupy' && occupation ? [occupation.from, occupation.to] : named;
  const [from = -1, to = -1] = places;
  // The least number of a move-in came with the conquest.
  const units = Number(words.at(-1)) - (verb === 'occupy' ? (occupation?.min ?? 0) : 0);
  const underway: Underway = {
    changes: [],
    places,
    fight: null,
    endsPhase: pending.includes('end'),
  };
  switch (verb) {
    case 'place':
      return { ...underway, changes: [[from, units]] };
    case 'occupy':
    case 'fortify':
      return {
        ...underway,
        changes: [
          [from, -units],
          [to, units],
        ],
      };
    case 'attack':
    case 'assault':
    case 'engage': {
      // A barred attack is sent too, to hear why it is barred.
      const offered = choicesOf(choices, verb === 'engage' ? verb : 'attack').some(
        (choice) => choice.from === from && choice.targets.includes(to),
      );
      return offered ? { ...underway, fight: { from, to } } : { ...underway, places: [] };
    }
    default:
      return underway;
  }
}
