/** What the card games share in replays and hints. */
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Description } from '../types';
import { cardName, cardNames } from './names';
import { InlineCard } from './PlayingCard';
import styles from './study.module.css';

/** A move that concerns one card, which its text calls `card`. */
export function cardMove(t: TFunction, key: string, card: string, values = {}): Description {
  return { text: t(key, { card: cardName(t, card), ...values }), art: <InlineCard card={card} /> };
}

/** A seat's hand, face up. */
export function OpenHand({ cards }: { cards: readonly string[] }) {
  const { t } = useTranslation('cards');
  if (cards.length === 0) return t('moves.emptyHand');
  return (
    <span className={styles.hand}>
      <span className="visually-hidden">{cardNames(t, cards)}</span>
      {cards.map((card) => (
        <InlineCard key={card} card={card} />
      ))}
    </span>
  );
}
