import type { Study } from '../types';
import { smallCard, stones } from './describe';
import { GEMS, tally } from './gems';
import type { Face, Tokens, View } from './types.gen';
import { cardName, tokenWords } from './words';

/** The notation's letter for each gem, in the order of `GEMS`. */
const LETTERS = 'WBGRKY';

function tokensOf(letters: string): Tokens {
  return tally((gem) => [...letters].filter((it) => it === LETTERS[GEMS.indexOf(gem)]).length);
}

function faceOf(view: View, id: string): Face | undefined {
  const reserved = view.seats.flatMap((seat) => seat.reserved.map((held) => held?.card));
  return [...view.market.flat(), ...reserved].find((offer) => offer?.face.id === id)?.face;
}

export const study: Study<View> = {
  describeMove(move, { t, view }) {
    const [verb, what = '', paid = ''] = move.split(' ');
    if (verb === 'pass') return { text: t('moves.pass') };
    if (verb === 'noble') return { text: t('moves.noble', { noble: t(`nobles.${what}`) }) };
    if (verb === 'take' || verb === 'return') {
      const tokens = tokensOf(what);
      return { text: t(`moves.${verb}`, { tokens: tokenWords(t, tokens) }), art: stones(tokens) };
    }
    if (what.startsWith('deck')) {
      const tier = Number(what.slice('deck'.length));
      return { text: t('moves.draw', { tier }), art: smallCard(null, tier) };
    }
    const face = faceOf(view, what);
    const tier = Number(what.charAt(0));
    const key = verb === 'reserve' ? 'reserve' : paid ? 'buy' : 'buyFree';
    const text = t(`moves.${key}`, {
      card: face ? cardName(t, face) : t('card.hidden', { tier }),
      cost: face && tokenWords(t, face.cost),
      tokens: tokenWords(t, tokensOf(paid)),
    });
    return { text, art: smallCard(face ?? null, tier) };
  },

  reveal: ({ view, seats }) => ({
    ...view,
    seats: view.seats.map((shown, seat) => seats[seat]?.seats[seat] ?? shown),
  }),
};
