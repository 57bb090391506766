import i18next, { type TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { JOKER, rankOf, type Suit, suitOf } from './card';
import en from './locales/en.json';
import zh from './locales/zh.json';

/** Log sentences are made outside React, where nothing could wait for these texts to load. */
function addTexts() {
  i18next.addResourceBundle('en', 'cards', en);
  i18next.addResourceBundle('zh', 'cards', zh);
}
if (i18next.isInitialized) addTexts();
else i18next.on('initialized', addTexts);

/** "hearts". Any `t` will do, whatever its namespace. */
export function suitName(t: TFunction, suit: Suit): string {
  return t(`suits.${suit}`, { ns: 'cards' });
}

/** "queen of spades", or "face-down card" for null. */
export function cardName(t: TFunction, card: string | null): string {
  if (card === null) return t('faceDown', { ns: 'cards' });
  if (card === JOKER) return t('joker', { ns: 'cards' });
  const rank = t(`ranks.${rankOf(card)}`, { ns: 'cards' });
  return t('card', { ns: 'cards', rank, suit: suitName(t, suitOf(card)) });
}

/** "a, b and c", in the language in use. */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(i18next.language).format(items);
}

export function cardNames(t: TFunction, cards: readonly string[]): string {
  return listOf(cards.map((card) => cardName(t, card)));
}

export function useCardName(): (card: string | null) => string {
  const { t } = useTranslation('cards');
  return (card) => cardName(t, card);
}
