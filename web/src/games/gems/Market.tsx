import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import styles from './Market.module.css';
import { Card, CardBack } from './Pieces';
import { spots } from './spots';
import type { Event, Offer, View } from './types.gen';
import type { Turn } from './useTurn';
import { offerWords } from './words';

interface MarketProps {
  view: View;
  events: readonly Event[];
  turn: Turn;
}

export function Market({ view, events, turn }: MarketProps) {
  const { t } = useTranslation('gems');
  const revealed = events.flatMap((event) => (event.type === 'revealed' ? event.card.id : []));
  const rows = view.market.map((row, index) => ({
    row,
    tier: index + 1,
    left: view.decks[index] ?? 0,
  }));
  return (
    <section className={styles.market} aria-label={t('market')}>
      {rows.reverse().map(({ row, tier, left }) => (
        <div key={tier} className={styles.row}>
          <button
            type="button"
            className={clsx(styles.place, left > 0 && styles.deck)}
            data-spot={spots.deck(tier)}
            aria-label={t('deck.label', { tier, count: left })}
            aria-expanded={turn.subject?.deck === tier}
            disabled={left === 0}
            onClick={(event) => turn.open({ deck: tier }, event.currentTarget)}
          >
            {left > 0 && <CardBack tier={tier} />}
            <span className={styles.left}>{left}</span>
          </button>
          {row.map((offer, slot) => (
            <CardPlace
              key={slot}
              offer={offer}
              spot={spots.slot(tier, slot)}
              turn={turn}
              arriving={revealed.includes(offer?.face.id ?? '')}
            />
          ))}
        </div>
      ))}
    </section>
  );
}

interface CardPlaceProps {
  offer: Offer | null;
  spot: string;
  turn: Turn;
  /** Its back is still flying in from the deck. */
  arriving?: boolean;
}

/** A place for a card that the viewer might buy. The button outlasts its card, and so keeps the focus. */
export function CardPlace({ offer, spot, turn, arriving }: CardPlaceProps) {
  const { t } = useTranslation('gems');
  if (!offer) return <span className={styles.place} data-spot={spot} />;
  const { face, price } = offer;
  const words = offerWords(t, offer);
  return (
    <button
      type="button"
      className={styles.place}
      data-spot={spot}
      data-card={face.id}
      title={words}
      aria-label={words}
      aria-expanded={turn.subject?.offer?.face.id === face.id}
      onClick={(event) => turn.open({ card: face.id }, event.currentTarget)}
    >
      <span
        key={face.id}
        className={clsx(
          styles.card,
          price?.short === 0 && styles.affordable,
          arriving && styles.arriving,
          turn.underway?.card === face.id && styles.leaving,
        )}
      >
        <Card face={face} price={price} />
      </span>
    </button>
  );
}
