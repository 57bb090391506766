/** Pieces in words, for labels, tooltips and the log. */
import type { TFunction } from 'i18next';
import { count, kinds } from './gems';
import type { Face, NobleFace, Offer, Tokens } from './types.gen';

export function tokenWords(t: TFunction, tokens: Tokens): string {
  const parts = kinds(tokens).map((gem) => t(`counted.${gem}`, { count: count(tokens, gem) }));
  return parts.join(t('separator')) || t('nothing');
}

export function cardName(t: TFunction, { tier, bonus, points }: Face): string {
  const names = { tier, gem: t(`gems.${bonus}`), count: points };
  return t(points > 0 ? 'card.name' : 'card.plain', names);
}

export function offerWords(t: TFunction, { face, price }: Offer): string {
  const printed = t('card.costs', { card: cardName(t, face), cost: tokenWords(t, face.cost) });
  if (!price) return printed;
  const lacking = tokenWords(t, price.lacking);
  return `${printed} ${price.short > 0 ? t('card.lacks', { lacking, count: price.short }) : t('card.affordable')}`;
}

export function nobleWords(t: TFunction, { id, points, needs }: NobleFace): string {
  return t('noble.label', { name: t(`nobles.${id}`), points, needs: tokenWords(t, needs) });
}
